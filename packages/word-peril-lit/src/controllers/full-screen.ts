type KeyboardLock = { keyboard?: { lock(keys: string[]): Promise<void>; unlock(): void } };

export async function toggleFullScreen(element: HTMLElement): Promise<void> {
  const { keyboard } = navigator as KeyboardLock;
  try {
    if (element.matches(":fullscreen")) return await document.exitFullscreen();
    await element.requestFullscreen();
    element.addEventListener("fullscreenchange", function unlock() {
      if (element.matches(":fullscreen")) return;
      element.removeEventListener("fullscreenchange", unlock);
      keyboard?.unlock();
    });
    // The game uses Esc. Where the browser allows this lock, holding Esc down still leaves full screen.
    await keyboard?.lock(["Escape"]);
  } catch {
    // The browser or the embedding page refused, so the game stays as it is.
  }
}
