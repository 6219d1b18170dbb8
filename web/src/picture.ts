// Copies the stage into one SVG of plain shapes and text, which slide programs can open.
// They cannot show <foreignObject>, which is how the libraries for this embed HTML.
import { loadStyles } from "./fonts";

const namespace = "http://www.w3.org/2000/svg";

function shape(tag: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const made = document.createElementNS(namespace, tag) as SVGElement;
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, typeof value === "number" ? value.toFixed(2) : value);
  }
  made.textContent = text;
  return made;
}

const pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

/** A computed colour as SVG 1.1 writes it. Mixed colours come as color(srgb r g b / a). */
function paint(kind: "fill" | "stroke", colour: string): Record<string, string> {
  const [r = 0, g = 0, b = 0, alpha = 1] = (colour.match(/[\d.]+(e-\d+)?/g) ?? []).map(Number);
  const scale = colour.startsWith("color(") ? 255 : 1;
  return { [kind]: `rgb(${[r, g, b].map((part) => Math.round(part * scale))})`, [`${kind}-opacity`]: String(alpha) };
}

const colourIn = (value: string) => /(rgba?|color)\([^)]*\)/.exec(value)?.[0];

function box(rect: DOMRect, style: CSSStyleDeclaration): SVGElement[] {
  const { x, y, width, height } = rect;
  const outline = { x, y, width, height, rx: Number.parseFloat(style.borderRadius) || 0 };
  const [bar, ring, line] = [
    colourIn(style.backgroundImage),
    colourIn(style.boxShadow),
    Number.parseFloat(style.borderBottomWidth),
  ];
  const shapes: SVGElement[] = [];
  if (style.backgroundColor !== "rgba(0, 0, 0, 0)")
    shapes.push(shape("rect", { ...outline, ...paint("fill", style.backgroundColor) }));
  if (bar)
    shapes.push(
      shape("rect", { ...outline, width: (width * Number.parseFloat(style.backgroundSize)) / 100, ...paint("fill", bar) }),
    );
  if (ring) shapes.push(shape("rect", { ...outline, fill: "none", ...paint("stroke", ring), "stroke-width": 2 }));
  if (line)
    shapes.push(shape("rect", { x, y: rect.bottom - line, width, height: line, ...paint("fill", style.borderBottomColor) }));
  return shapes;
}

function lettering(text: string, rect: DOMRect, style: CSSStyleDeclaration): SVGElement {
  pen.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  const y = rect.top + pen.measureText(text).fontBoundingBoxAscent;
  const font = {
    "font-family": style.fontFamily,
    "font-size": style.fontSize,
    "font-weight": style.fontWeight,
    "font-style": style.fontStyle,
  };
  return shape("text", { x: rect.x, y, ...font, ...paint("fill", style.color) }, text);
}

/** Each word is placed by itself, so lines break where they do on the page. */
function words(node: Text, style: CSSStyleDeclaration, bounds: DOMRect): SVGElement[] {
  return [...node.data.matchAll(/[^\s\u200b]+/g)].flatMap(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const rect = range.getClientRects()[0];
    if (!rect || rect.bottom > bounds.bottom + 2 || rect.top < bounds.top - 2) return [];
    const tag = node.parentElement?.dataset.tag;
    const text = lettering(word, rect, style);
    if (tag) text.append(shape("tspan", { "font-size": "75%", dx: "0.3em", dy: "0.2em" }, tag));
    return [text];
  });
}

function chart(svg: SVGSVGElement): SVGElement {
  const [rect, copy] = [svg.getBoundingClientRect(), svg.cloneNode(true) as SVGSVGElement];
  const originals = svg.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((part, i) => {
    for (const kind of ["fill", "stroke"] as const) {
      if (part.getAttribute(kind)?.startsWith("var(")) part.setAttribute(kind, getComputedStyle(originals[i] as Element)[kind]);
    }
  });
  const group = shape("g", { transform: `translate(${rect.x} ${rect.y}) scale(${rect.width / svg.width.baseVal.value})` });
  group.append(...copy.childNodes);
  return group;
}

/** KaTeX draws a root sign as a very long SVG that its parent crops. */
function radical(svg: SVGSVGElement, style: CSSStyleDeclaration): SVGElement {
  const { x, y, width, height } = (svg.parentElement as Element).getBoundingClientRect();
  const scaling = {
    viewBox: svg.getAttribute("viewBox") ?? "",
    preserveAspectRatio: svg.getAttribute("preserveAspectRatio") ?? "",
  };
  const cropped = shape("svg", { x, y, width, height, ...scaling, ...paint("fill", style.color) });
  cropped.append(...svg.cloneNode(true).childNodes);
  return cropped;
}

function copy(element: Element, outer: DOMRect): SVGElement[] {
  const [style, rect] = [getComputedStyle(element), element.getBoundingClientRect()];
  if (element.matches(".katex-mathml, .node, .places") || style.display === "none" || style.color === "rgba(0, 0, 0, 0)")
    return [];
  if (element instanceof SVGSVGElement) return element.closest("chart-host") ? [chart(element)] : [radical(element, style)];
  if (element.matches(".handle")) {
    const colour = paint("stroke", style.backgroundImage.match(/rgba?\([^)]*\)/g)?.[1] ?? style.color);
    const centre = { cx: rect.x + rect.width / 2, cy: rect.y + rect.height / 2 };
    return [shape("circle", { ...centre, r: rect.width / 4.6, fill: "none", ...colour, "stroke-width": rect.width / 9 })];
  }
  const bounds = style.overflowY === "auto" ? rect : outer;
  const boxes = [...element.getClientRects()].filter((part) => part.bottom <= outer.bottom + 2 && part.top >= outer.top - 2);
  return [
    ...boxes.flatMap((part) => box(part, style)),
    ...[...element.childNodes].flatMap((child) =>
      child instanceof Text ? words(child, style, bounds) : child instanceof Element ? copy(child, bounds) : [],
    ),
  ];
}

export async function toSvg(stage: HTMLElement): Promise<Blob> {
  const parts = [...stage.querySelectorAll(".stage-title, .panels, .narration")];
  const rects = parts.map((part) => part.getBoundingClientRect());
  const pad = Number.parseFloat(getComputedStyle(stage).fontSize);
  const [x, y] = [Math.min(...rects.map((r) => r.left)) - pad, Math.min(...rects.map((r) => r.top)) - pad];
  const [width, height] = [Math.max(...rects.map((r) => r.right)) + pad - x, Math.max(...rects.map((r) => r.bottom)) + pad - y];

  const svg = shape("svg", { width, height, viewBox: `${x} ${y} ${width} ${height}` });
  svg.append(shape("title", {}, parts[0]?.textContent ?? ""));
  svg.append(
    shape("rect", { x, y, width, height, ...paint("fill", getComputedStyle(document.documentElement).backgroundColor) }),
  );
  svg.append(...parts.flatMap((part) => copy(part, new DOMRect(x, y, width, height))));
  const faces = (await loadStyles()).match(/@font-face\{[^}]*\}/g) ?? [];
  const [markup, korean] = [svg.innerHTML, /\p{Script=Hangul}/u.test(svg.textContent ?? "")];
  const used = faces.filter((face) => {
    const family = /font-family:"?([^";]+)/.exec(face)?.[1] ?? "";
    return markup.includes(family) && (korean || !family.includes("KR"));
  });
  svg.prepend(shape("style", {}, used.join("\n")));
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}

/** The same picture, about 2,400 pixels wide. */
export async function toPng(stage: HTMLElement): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(await toSvg(stage));
  await image.decode();
  const canvas = new OffscreenCanvas(2400, Math.round((2400 * image.height) / image.width));
  const draw = () => {
    canvas.getContext("2d")?.reset();
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.convertToBlob();
  };
  // An image's fonts load after it is first drawn, and no event says when. So draw until nothing changes.
  let png = await draw();
  for (let size = 0, tries = 0; png.size !== size && tries < 5; tries++) {
    size = png.size;
    await new Promise((later) => setTimeout(later, 50));
    png = await draw();
  }
  URL.revokeObjectURL(image.src);
  return png;
}
