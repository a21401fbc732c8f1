/** Waits before another try, but no longer than it takes the connection to come back. */
export function pause(ms) {
  return new Promise((resolve) => {
    setTimeout(resolve, ms);
    addEventListener('online', resolve, { once: true });
  });
}
