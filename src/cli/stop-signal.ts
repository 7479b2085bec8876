/** Resolves at SIGINT or SIGTERM. A repeat is ignored, as npm passes Ctrl-C on a second time. */
export function stopSignal(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve(undefined));
  });
}
