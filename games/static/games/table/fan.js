// Where the cards of a hand lie in the room that they have. Lengths are in pixels.

const SHAPE = 1.4; // A card's height, in widths.
const LIFT = 14; // Above each row, for a card to rise into.
const MARGIN = 4;
const NARROWEST_CARD = 44;
const WIDEST_CARD = 96;
const NARROWEST_STRIP = 27; // What shows of a card must take a thumb,
const EASY_STRIP = 44;
const INDEX_STRIP = 0.42; // and show its corner. This one and the next are in widths.
const WIDEST_STRIP = 1.05;
const MOST_ROWS = 4;

// The rows and the size of card that make `count` cards easiest to tap.
function bestFit(count, width, height) {
  const fits = Array.from({ length: MOST_ROWS }, (_, index) => {
    const rows = index + 1;
    const strips = Math.ceil(count / rows) - 1;
    const tallest = (height / rows - LIFT) / SHAPE;
    const widest = Math.min(width / (1 + strips * INDEX_STRIP), width - strips * NARROWEST_STRIP);
    const card = Math.max(NARROWEST_CARD, Math.min(WIDEST_CARD, tallest, widest));
    const strip = Math.min((width - card) / Math.max(strips, 1), card * WIDEST_STRIP, EASY_STRIP);
    // Rows overlap only where nothing else leaves a strip to tap.
    const whole = tallest < NARROWEST_CARD ? -rows : strip + card / 10;
    const ease = strip < NARROWEST_STRIP - 0.5 ? strip - 100 : whole;
    return { card, perRow: strips + 1, ease };
  });
  return fits.reduce((best, fit) => (fit.ease > best.ease ? fit : best));
}

// The cards keep the size that suits the `most` that were held in this deal.
export function fan(count, most, box) {
  const [width, height] = [box.width - 2 * MARGIN, box.height - MARGIN];
  const fit = bestFit(most, width, height);
  const rows = Math.ceil(count / fit.perRow);
  const perRow = Math.ceil(count / rows);
  const strip = Math.min((width - fit.card) / Math.max(perRow - 1, 1), fit.card * WIDEST_STRIP);
  const rowHeight = fit.card * SHAPE + LIFT;
  const drop = Math.min(rowHeight, (height - rowHeight) / Math.max(rows - 1, 1));
  const top = LIFT + (height - rowHeight - drop * (rows - 1)) / 2;
  const spots = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const fromMiddle = ((index % perRow) - (inRow - 1) / 2) * strip;
    return { x: (box.width - fit.card) / 2 + fromMiddle, y: top + row * drop };
  });
  return { cardWidth: fit.card, spots };
}
