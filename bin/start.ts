// What `node .` runs. Hosting panels give it no arguments, and expect the bot.
if (process.argv.length === 2) process.argv.push('start');
await import('./maze-rat.js');
