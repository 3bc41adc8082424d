export type Release = () => void;

// Milliseconds for a reloading page, or an element that is being replaced, to release its lock.
const handOver = 600;

function tryWebLock(name: string, wait: boolean): Promise<Release | undefined> {
  return new Promise((resolve, reject) => {
    const answered = new AbortController();
    const { signal } = answered;
    const hold = (lock: Lock | null): unknown => {
      answered.abort();
      return lock ? new Promise<void>((release) => resolve(release)) : resolve(undefined);
    };
    const request = (options: LockOptions): unknown =>
      signal.aborted || navigator.locks.request(name, options, hold).catch(reject);
    request(wait ? { signal } : { ifAvailable: true });
    // Ask once more instead of giving up: on a busy page the timer can fire just before the lock is granted.
    if (wait) setTimeout(request, handOver, { ifAvailable: true });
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
  // Locking fails in a sandboxed frame. It shares no storage either, so treat the lock as granted.
  return (navigator.locks ? tryWebLock(name, wait) : tryByAsking(name)).catch(() => () => undefined);
}
