import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [react()],
  clearScreen: false,
  server: { port: 1420, strictPort: true, fs: { allow: [".", "../locales"] } },
  build: {
    target: "safari16",
    // The CSP allows fonts from the bundle only, so none may become a data: URL.
    assetsInlineLimit: 0,
    // Screens share classes, so their styles must not depend on which were shown before.
    cssCodeSplit: false,
    // What a launch needs is one file, and not a request for each part that other screens share.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "launch", tags: ["$initial"] }] } },
    },
    // The bundle is read from the binary, not over a network.
    chunkSizeWarningLimit: 1500,
  },
  test: {
    environment: "happy-dom",
    setupFiles: ["tests/setup.ts"],
    testTimeout: 60_000,
  },
});
