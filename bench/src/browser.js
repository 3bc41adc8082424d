import { launch, serve } from "../../tests/support/browser.js";

/** Runs a job on a page that is filled by one element. `ELEMENTS_BUILD` names the `dist` folder of another commit, to compare with. */
export async function withElement(tag, attributes, job) {
  const [browser, server] = await Promise.all([launch(), serve(process.env.ELEMENTS_BUILD)]);
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    const html = `<!doctype html><body style="margin:0"><script type="module" src="/standalone/${tag}.js"></script><${tag} ${attributes} autofocus></${tag}>`;
    return await job({
      page,
      server,
      open: () => page.goto(server.put("/bench.html", html)),
      element: page.locator(tag),
    });
  } finally {
    server.close();
    await browser.close();
  }
}
