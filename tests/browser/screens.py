"""The screens that the game is made for, and what must be true on each."""

SIZES = [
    (360, 640),
    (390, 664),
    (390, 844),
    (844, 390),
    (844, 300),
    (768, 1024),
    (1280, 720),
    (1920, 1080),
    (320, 360),
    (568, 320),
    (720, 560),
]

# Names whatever is off the screen, under something else, or too small to read or press.
FAULTS = """() => {
  const faults = [];
  const shows = (owner, {left, right, top, bottom}, inset) =>
    [left + inset, right - inset].every((x) => [top + inset, bottom - inset].every(
      (y) => owner.contains(document.elementFromPoint(x, y))));
  for (const card of document.querySelectorAll("[data-card]")) {
    const name = card.dataset.card;
    for (const part of card.querySelectorAll(".rank, .suit")) {
      if (!shows(card, part.getBoundingClientRect(), 1)) faults.push(`${name} is covered`);
    }
    if (card.querySelector(".rank").getBoundingClientRect().height < 10.9) faults.push(`${name} is small`);
  }
  const controls = "#tools > *, #below button, #autoplay, #title, #moves, #clock";
  for (const control of document.querySelectorAll(controls)) {
    const name = control.textContent, box = control.getBoundingClientRect();
    if (!box.width) continue;
    if (!shows(control, box, Math.min(5, box.width / 3))) faults.push(`${name} is covered`);
    if (control.scrollWidth > control.clientWidth + 1) faults.push(`${name} is clipped`);
    if (control.matches("#tools *") && Math.min(box.width, box.height) < 36) faults.push(`${name} is small`);
  }
  for (const name of ["menu", "hint", "undo", "redo"]) {
    if (!document.querySelector(`#tools [data-do=${name}]`).offsetWidth) faults.push(`${name} is missing`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
}"""


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.evaluate(
        "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
    )
