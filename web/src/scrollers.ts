// A formula or a table that is too wide for its column scrolls by itself, and so needs a tab stop.

export function watchScrollers(): void {
  const sizes = new ResizeObserver((entries) => {
    const blocks = entries.map(({ target }) => ({ target, scrolls: target.scrollWidth > target.clientWidth + 1 }));
    for (const { target, scrolls } of blocks) {
      if (scrolls) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
  for (const block of document.querySelectorAll(".prose :is(.katex-display, .scroller)")) sizes.observe(block);
}
