// Changes only the nodes that differ, so that the browser does not lay out a whole formula again for one number.
import morphdom from "morphdom";

const size = (element: Element) => element.querySelectorAll("*").length;

/** Gives the function that applies a patch of wasm/ui/reconcile.go. */
export const patcher = (root: Element) => (route: string, markup: string) => {
  const element = (JSON.parse(route) as number[]).reduce((parent, i) => parent.childNodes[i] as Element, root);
  const wanted = Object.assign(element.cloneNode() as Element, { innerHTML: markup });
  // A formula of another shape is quicker to replace than to compare.
  if (size(element) !== size(wanted) && wanted.querySelector(".katex")) element.replaceChildren(...wanted.childNodes);
  else morphdom(element, wanted, { childrenOnly: true, onBeforeElUpdated: (from, to) => !from.isEqualNode(to) });
};
