// What jschardet's modules take from Node, as its own bundle supplies it. The build puts this in the place of node:zlib.
export { decompress as inflateSync } from "jschardet-modules/runtime/decompress.browser.js";
