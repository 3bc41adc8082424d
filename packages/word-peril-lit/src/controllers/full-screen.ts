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
    // Esc is one of the game's keys. Where this works, holding it down leaves full screen.
    await keyboard?.lock(["Escape"]);
  } catch {
    // The browser or the page around the game has said no, and the game stays as it is.
  }
}
