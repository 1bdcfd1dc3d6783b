// The button that jumps in with one tap. It keeps its place, so that no other is hit by mistake.

const button = document.getElementById("jump");
const idle = button.textContent;

// `chosen` gives the raised cards, and `play` sends some. Returns the function that shows a state.
export function offerJumps(chosen, play) {
  let jumps = [];
  button.addEventListener("click", () => {
    const jump = jumps.find(({ cards }) => cards === chosen()) ?? jumps[0];
    if (jump) play(jump.cards);
  });

  return (state) => {
    jumps = state.jumps;
    button.hidden = !state.hasJumps;
    button.textContent = jumps[0]?.label ?? idle;
    button.classList.toggle("gold", jumps.length > 0);
    button.setAttribute("aria-disabled", jumps.length === 0);
  };
}
