#!/bin/sh
# The image's entry point: `maze-rat`, with what Docker needs around `start`.

# Docker restarts within a minute at most, and Discord resets the token after 1,000 logins a day.
# This allows 480 starts a day. With more than two shards in all, use 90 seconds for each.
wait_seconds=${RESTART_WAIT_SECONDS:-180}
executable=$(dirname "$0")/../dist/bin/maze-rat.js

[ "$1" = start ] || exec node "$executable" "$@"

# The image's health check needs a port, even if an --env-file leaves the setting empty.
case $HEALTH_PORT in '' | '""' | "''") export HEALTH_PORT=8080 ;; esac

stopping=
trap 'stopping=1; kill $! 2>/dev/null' TERM INT

node "$executable" "$@" &
wait $!
status=$?
if [ "$stopping" ]; then
  # A signal cuts `wait` short, and the bot is still finishing its presses.
  until wait; do :; done
  exit 0
fi

if [ $status -ne 0 ]; then
  sleep "$wait_seconds" &
  echo "Waiting $wait_seconds seconds before exiting, so that restarts spare Discord's logins." >&2
  wait $!
fi
exit $status
