/** What scrolls sideways, is cut off or lies on something else; and the page, if it must not scroll. */
export function faultsOfLayout(mustFit) {
  const page = document.documentElement;
  const dialog = document.querySelector('dialog[open]');
  const name = (part) => part.outerHTML.replace(/<svg.*?<\/svg>/gs, '').slice(0, 110);
  const all = (selector) =>
    [...(dialog ?? document).querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const meet = (a, b, slack = 1) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  // A slider's box is a good deal larger than what it draws.
  const slackOf = (...parts) =>
    parts.some((part) => part.type === 'range') ? 13 * Math.max(1, innerHeight / 720) : 1;
  const faults = [
    page,
    ...all('button, [role=tabpanel], [data-testid=caption], [role=option]'),
    ...(dialog ? [dialog] : []),
  ]
    .filter(
      (box) =>
        box.scrollWidth > box.clientWidth + 1 &&
        !box.matches('[role=option]:has(code), [data-call] *'),
    )
    .map((box) => `too wide: ${name(box)}`);
  if (mustFit && page.scrollHeight > innerHeight)
    faults.push(`scrolls by ${page.scrollHeight - innerHeight}`);

  // The rings' buttons stand on the toy, a link's target reaches over its neighbours, and a panel
  // scrolls its own controls.
  const parts = all('button, input, select').filter(
    (part) =>
      dialog ||
      !part.closest('[data-one-control], [data-testid=caption], section, [data-testid=notice]'),
  );
  const boxes = parts.map((part) => part.getBoundingClientRect());
  boxes.forEach((a, at) => {
    const other = boxes.findIndex(
      (b, index) => index > at && meet(a, b, slackOf(parts[at], parts[index])),
    );
    if (other >= 0) faults.push(`${name(parts[at])} meets ${name(parts[other])}`);
  });
  // Each line of text, cut to whatever clips it. A panel or a dialog may scroll its own up and down.
  const lines = [];
  const walker = document.createTreeWalker(
    dialog ?? document.querySelector('#root'),
    NodeFilter.SHOW_TEXT,
  );
  while (walker.nextNode()) {
    const { currentNode: text } = walker;
    const parent = text.parentElement;
    const isSeen = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (
      !text.data.trim() ||
      !isSeen ||
      parent.closest('select, textarea, h1 small, [role=option]:has(code), [data-call] code + span')
    )
      continue;
    const range = new Range();
    range.selectNodeContents(text);
    for (let { left, right, top, bottom } of range.getClientRects()) {
      // Fonts reach above and below their letters.
      [top, bottom] = [top + (bottom - top) / 5, bottom - (bottom - top) / 5];
      let isCut = left < -1 || right > innerWidth + 1;
      let isScrolled = false;
      for (
        let box = parent;
        box !== (dialog?.parentElement ?? page) && bottom > top;
        box = box.parentElement
      ) {
        const { overflowX, overflowY, contain, clipPath } = getComputedStyle(box);
        if (clipPath === 'inset(50%)') [bottom, isCut] = [top, false];
        if (bottom === top || (overflowX === 'visible' && !/strict|paint/.test(contain))) continue;
        const edge = box.getBoundingClientRect();
        isCut ||= left < edge.left - 1 || right > edge.right + 1;
        isCut ||=
          !isScrolled && overflowY !== 'auto' && (top < edge.top - 1 || bottom > edge.bottom + 1);
        isScrolled ||= overflowY === 'auto';
        [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      }
      if (isCut) faults.push(`cut off: ${text.data}`);
      if (bottom > top) lines.push({ left, right, top, bottom, text });
    }
  }
  lines.forEach((a, at) => {
    const other = lines.slice(at + 1).find((b) => meet(a, b));
    if (other) faults.push(`“${a.text.data}” overprints “${other.text.data}”`);
  });
  if (dialog) return faults;

  /** What the toy draws within a box, of the parts that a selector names. */
  function drawnIn({ left, right, top, bottom }, selector) {
    for (let y = top + 1; y < bottom; y += 5) {
      for (let x = left + 1; x < right; x += 5) {
        const part = document.elementsFromPoint(x, y).find((it) => it.closest(selector));
        if (part) return part.closest(selector);
      }
    }
    return null;
  }
  const toy = document.querySelector('svg[data-position]');
  const RINGS = 'svg[data-position] :is([data-hoop], [data-tag])';
  // A close look fills its box, and what stands in the corners then has a ground of its own.
  const isWhole = toy.closest('[data-focus=whole]');
  for (const line of lines.filter((it) => meet(it, toy.getBoundingClientRect()))) {
    const isOwn = line.text.parentElement.closest(
      '[data-one-control], [data-testid=notice], button[aria-label]',
    );
    const part =
      !isOwn &&
      isWhole &&
      drawnIn(line, `${RINGS}, svg[data-position] :is([data-part], [data-piece], [data-mark])`);
    if (part) faults.push(`the toy reaches “${line.text.data}”: ${name(part)}`);
  }
  for (const cover of all('[data-testid=notice], main figure, main button[aria-label^="1+2"]')) {
    if (isWhole && drawnIn(cover.getBoundingClientRect(), RINGS))
      faults.push(`a ring is under ${name(cover)}`);
  }
  return faults;
}
