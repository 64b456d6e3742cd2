import "@fontsource-variable/inter";
import "./styles/index.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app/App";
import { connect } from "./app/connect";
import { speakChosenLanguage } from "./i18n/following";

// Listen before the first read, so that no change can fall between the two.
await Promise.all([connect(), speakChosenLanguage()]);

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
