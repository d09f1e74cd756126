// Makes a slide fit the screen: by smaller type, by two columns, or by showing it a piece at a time.

const ZOOMS = [1, 0.9, 0.8, 0.72, 0.65];
const LAST_RESORT = [0.58]; // about 17 px on a screen that is 720 high

let laidOut = []; // the pieces that the last layout gave a class. A search of the page is slow

const isShown = (element) => getComputedStyle(element).display !== "none";

function fitsScreen() {
  const { scrollHeight, scrollWidth } = document.documentElement;
  return scrollHeight <= innerHeight && scrollWidth <= innerWidth;
}

// The game or figure among these pieces. A step that comes straight after one is likely to be about it.
function exhibitFor(slide, pieces) {
  const own = pieces.find((piece) => piece.matches(".exhibit"));
  if (own) return own === pieces[0] ? null : own;
  const goesOn = slide.dataset.gate && !slide.querySelector("h2, h3");
  return goesOn ? slide.previousElementSibling?.querySelector(".exhibit") : null;
}

export function clearLayout() {
  for (const piece of laidOut) piece?.classList.remove("beside", "put-off");
  document.body.classList.remove("in-columns", "with-exhibit");
}

// Shows these of the slide's pieces in the first layout that holds them, and says if there was one.
function lay(slide, pieces, zooms) {
  clearLayout();
  for (const piece of slide.children) piece.classList.toggle("put-off", !pieces.includes(piece));
  const exhibit = exhibitFor(slide, pieces);
  laidOut = [...slide.children, exhibit];
  const layouts = [
    ...(exhibit ? zooms.map((zoom) => ({ zoom, isBeside: true, isInColumns: false })) : []),
    ...zooms.flatMap((zoom) => [false, true].map((isInColumns) => ({ zoom, isBeside: false, isInColumns }))),
  ];
  return layouts.some(({ zoom, isBeside, isInColumns }) => {
    document.body.style.setProperty("--fit", String(zoom));
    document.body.classList.toggle("in-columns", isInColumns);
    document.body.classList.toggle("with-exhibit", isBeside);
    exhibit?.classList.toggle("beside", isBeside);
    return fitsScreen();
  });
}

// If nothing holds them, they are left in one column that scrolls.
export function fit(slide, pieces) {
  const fits = lay(slide, pieces, [...ZOOMS, ...LAST_RESORT]);
  if (!fits) document.body.classList.remove("in-columns");
  return fits;
}

// A slide's pieces, in as few views as will fit. The step keeps as much of its text as it can.
// If one view holds them all, it is left laid out.
export function viewsOf(slide) {
  clearLayout();
  const views = [];
  const pieces = [...slide.children].filter(isShown);
  if (pieces.length && lay(slide, pieces, ZOOMS)) return [pieces];
  while (pieces.length) {
    let first = 0;
    while (first < pieces.length - 1 && !lay(slide, pieces.slice(first), ZOOMS.slice(-1))) first++;
    views.unshift(pieces.splice(first));
  }
  if (views.length === 1) fit(slide, views[0]);
  return views;
}
