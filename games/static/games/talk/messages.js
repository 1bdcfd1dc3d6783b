// Draws the list of messages. Lines that are there already stay, so that none is read out twice.

const AT_THE_END_PX = 30;

export function showMessages(list, messages) {
  const wasAtTheEnd = list.scrollHeight - list.scrollTop - list.clientHeight < AT_THE_END_PX;
  const likeness = ({ id, name, text }) => JSON.stringify([id, name, text]);
  const wanted = new Set(messages.map(likeness));
  for (const line of [...list.children]) if (!wanted.has(line.dataset.likeness)) line.remove();
  messages.forEach((message, index) => {
    const there = list.children[index] ?? null;
    if (there?.dataset.likeness !== likeness(message)) list.insertBefore(lineOf(message, likeness(message)), there);
  });
  if (wasAtTheEnd) list.scrollTop = list.scrollHeight;
}

function lineOf({ name, text, isOwn }, likeness) {
  const isolated = (textContent) => Object.assign(document.createElement("bdi"), { textContent });
  const line = document.createElement("p");
  line.dataset.likeness = likeness;
  line.classList.toggle("own", isOwn);
  line.append(isolated(name), " ", isolated(text));
  return line;
}
