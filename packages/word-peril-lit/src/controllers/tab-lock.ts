export type Release = () => void;

// Long enough for a page that is being reloaded, or an element that is being replaced, to let go.
const handOver = 600;

function tryWebLock(name: string, wait: boolean): Promise<Release | undefined> {
  return new Promise((resolve, reject) => {
    const options = wait ? { signal: AbortSignal.timeout(handOver) } : { ifAvailable: true };
    const hold = (lock: Lock | null): unknown =>
      lock ? new Promise<void>((release) => resolve(release)) : resolve(undefined);
    navigator.locks
      .request(name, options, hold)
      // On a busy machine the time can run out before even a free lock is granted.
      .catch((error: Error) => (options.signal?.aborted ? resolve(tryWebLock(name, false)) : reject(error)));
  });
}

/** Pages on plain HTTP have no Web Locks, so there a tab asks the others. */
async function tryByAsking(name: string): Promise<Release | undefined> {
  const channel = new BroadcastChannel(`${name}:lock`);
  const isTaken = await new Promise((resolve) => {
    channel.onmessage = ({ data }) => data === "taken" && resolve(true);
    channel.postMessage("free?");
    setTimeout(resolve, handOver / 3);
  });
  if (isTaken) return void channel.close();
  channel.onmessage = ({ data }) => data === "free?" && channel.postMessage("taken");
  return () => channel.close();
}

export function tryLock(key: string, wait: boolean): Promise<Release | undefined> {
  const name = `word-peril:${key}`;
  // A sandboxed frame may lock nothing, but it shares nothing either.
  return (navigator.locks ? tryWebLock(name, wait) : tryByAsking(name)).catch(() => () => undefined);
}
