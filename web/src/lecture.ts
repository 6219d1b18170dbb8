// Starts the example lecture. A deck of your own needs only the plugin in its list, after marginalia-reveal.js.
import Reveal from "reveal.js";
import "./reveal-plugin";

declare const MarginaliaReveal: () => { id: string };

const still = matchMedia("(prefers-reduced-motion: reduce)").matches;

void new Reveal({
  width: 1280,
  height: 720,
  margin: 0.02,
  hash: true,
  transition: still ? "none" : "slide",
  controlsTutorial: !still,
  scrollActivationWidth: 0,
  plugins: [MarginaliaReveal],
}).initialize();
