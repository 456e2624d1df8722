// A clumsy player on a slow network, for a game of tests/data/thumbs. It knows the page only by
// what is on the screen. thumbs(seed, rolls) gives "ok", or what was logged that nobody meant.
"use strict";

window.thumbs = async (seed, rolls) => {
  const sequence = (state) => () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const random = sequence(seed);
  const luck = sequence(seed + 1);
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  const wait = (ms) => new Promise((done) => setTimeout(done, ms));
  const all = (selector) => [...document.querySelectorAll(selector)];

  // The taps that were aimed, since the last roll left; and by each roll's id, those before it.
  let aimed = [];
  const tapsOf = new Map();
  const entries = new Map();
  const direct = window.fetch.bind(window);
  window.fetch = async (route, request) => {
    const id = route === "roll" && JSON.parse(request.body).id;
    if (id && !tapsOf.has(id)) {
      tapsOf.set(id, aimed);
      aimed = [];
    }
    await wait(luck() * 250);
    if (luck() < 0.08) throw new TypeError("the request was lost");
    const reply = await direct(route, request);
    if (id && reply.ok) entries.set((await reply.clone().json()).number, id);
    await wait(luck() * 250);
    if (luck() < 0.08) throw new TypeError("the answer was lost");
    return reply;
  };

  // As the log writes them: "17:6, Walls, Colonel ×2".
  const choicesShown = () => [...all("#sheet input[aria-label^=Column]").map((field) => field.value),
    ...all("#sheet [aria-pressed=true]").map((item) => item.textContent.replace(/ (\+1|\dL)/, "").replace(" ×1", ""))
      .filter((text) => !text.includes(":"))].join(", ");

  const tapAt = (x, y, isAimed) => {
    const under = document.elementFromPoint(x, y);
    const control = under && under.closest("button");
    if (isAimed && control && control.closest("#dice")) aimed.push({ face: control.dataset.face || control.textContent, choices: choicesShown() });
    for (const type of control && control.disabled ? [] : ["pointerdown", "click"]) {
      if (under) under.dispatchEvent(new MouseEvent(type, { bubbles: true, cancelable: true, detail: 1, clientX: x, clientY: y }));
    }
  };

  let doubled = 0;
  for (let step = 0; step < 150 * rolls && entries.size < rolls; step++) {
    const field = all("#sheet input[aria-label^=Column]")[0];
    const controls = all(all("#sheet:not([hidden])").length ? oneOf(["#fields .buttons button", "#dice button", "#dice [data-face]"]) : "#rolls button, #foot .again");
    if (field && !field.readOnly && random() < 0.15) {
      for (const typed of oneOf([["1", "17", "17:", "17:6"], ["5", "5:", "5:9"], ["3:3"]])) {
        field.value = typed;
        field.dispatchEvent(new Event("input", { bubbles: true }));
        await wait(random() * 120);
      }
    } else if (controls.length) {
      const control = oneOf(controls);
      control.scrollIntoView({ block: "nearest" });
      const area = control.getBoundingClientRect();
      const [x, y] = [area.left + area.width / 2, area.top + area.height / 2];
      const first = performance.now();
      tapAt(x, y, true);
      if (random() < 0.4) {
        await wait(60 + random() * 220);
        // On a busy machine it may come so late that it is a tap of its own.
        tapAt(x, y, performance.now() - first > 330);
        doubled++;
      }
    }
    await wait(random() * 450);
  }

  window.fetch = direct;
  await wait(600);
  const { log } = await (await direct("state")).json();
  const faults = [];
  for (const { number, text, footnote } of log) {
    const choices = text.match(/\((.*?)\):/)[1];
    const dice = footnote.match(/dice (\d), (\d)/).slice(1);
    const taps = (tapsOf.get(entries.get(number)) || []).filter((tap) => tap.choices === choices).map((tap) => tap.face);
    const byHand = taps.includes(dice[0]) && taps.slice(taps.indexOf(dice[0]) + 1).includes(dice[1]);
    if (!byHand && !taps.includes("Let the laptop roll")) faults.push(`${text}, ${footnote}, after ${JSON.stringify(tapsOf.get(entries.get(number)))}`);
  }
  if (log.length < rolls || doubled === 0) faults.push(`only ${log.length} rolls and ${doubled} double taps were made`);
  return faults.join("\n") || "ok";
};
