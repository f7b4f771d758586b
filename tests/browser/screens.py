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
    for (const part of card.querySelectorAll(".rank, .suit")) {
      if (!shows(card, part.getBoundingClientRect(), 1)) faults.push(`${card.dataset.card} is covered`);
    }
    if (card.querySelector(".rank").getBoundingClientRect().height < 10.9) faults.push(`${card.dataset.card} is small`);
  }
  for (const control of document.querySelectorAll("#tools > *, #below button, #autoplay, #title, #moves, #clock")) {
    const box = control.getBoundingClientRect();
    if (!box.width) continue;
    if (!shows(control, box, Math.min(5, box.width / 3))) faults.push(`${control.textContent} is covered`);
    if (control.scrollWidth > control.clientWidth + 1) faults.push(`${control.textContent} is clipped`);
    if (control.matches("#tools *") && Math.min(box.width, box.height) < 36) faults.push(`${control.textContent} is small`);
  }
  for (const action of ["menu", "hint", "undo", "redo"]) {
    if (!document.querySelector(`#tools [data-do=${action}]`).offsetWidth) faults.push(`${action} is missing`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
}"""


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.evaluate(
        "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
    )
