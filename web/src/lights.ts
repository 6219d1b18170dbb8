// Hovering a coloured word, term or mark lights everything of the same role. styles/roles.css does the lighting.

function roleOf(element: Element): string | undefined {
  const paint = `${element.getAttribute("stroke")} ${element.getAttribute("fill")}`;
  const named = element.closest('[class*="role-"]')?.className;
  return /var\(--(?!paper)(\w+)\)/.exec(paint)?.[1] ?? /role-(\w+)/.exec(String(named))?.[1];
}

export function followHover(): void {
  document.addEventListener("pointerover", (event) => {
    const role = event.pointerType === "mouse" && event.buttons === 0 ? roleOf(event.target as Element) : undefined;
    if (document.body.dataset.lit !== (role ?? "")) document.body.dataset.lit = role ?? "";
  });
}
