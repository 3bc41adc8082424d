import { defineConfig } from "vite";
import { attachRelay } from "word-peril-server";

const relay = {
  name: "relay",
  // After Vite has added its own handler, which the relay must come before.
  configurePreviewServer: ({ httpServer }) =>
    void httpServer.once("listening", () => attachRelay(httpServer)),
};

export default defineConfig({ plugins: [relay] });
