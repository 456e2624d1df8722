// Rolling. The laptop makes each form, and each button holds the options that it leads to.
"use strict";

// The roll on the sheet: { chart, options, dice, others }.
let sheet = null;
let formsAsked = 0;

// A roll that is not known to be logged outlasts a reload, so that it is sent again as it was.
const unsentKey = "unsent " + location.pathname;
let unsent = null;
let sending = false;
let refusal = "";
let result = null;
let dismissed = "";
let sentAt = 0;

function keepUnsent(roll) {
  unsent = roll;
  try {
    if (roll) localStorage.setItem(unsentKey, JSON.stringify(roll));
    else localStorage.removeItem(unsentKey);
  } catch (error) {
    // Without storage it lasts as long as the page.
  }
}

try {
  unsent = JSON.parse(localStorage.getItem(unsentKey));
} catch (error) {
  unsent = null;
}

function openRoll(opening, others = []) {
  if (unsent) return;
  sheet = { chart: opening.chart, options: opening.options, dice: [], others, opening };
  byId("sheet-title").textContent = opening.label;
  draw("fields", null, () => []);
  draw("dice", null, () => []);
  byId("sheet").hidden = false;
  byId("back").focus();
  askForm();
}

function closeSheet() {
  sheet = null;
  byId("sheet").hidden = true;
}

// With `next`, the sheet takes those options or dice if the laptop does.
async function askForm(next = {}) {
  if (!sheet) return;
  const turn = ++formsAsked;
  const wanted = Object.assign({}, sheet, next);
  const changes = Object.keys(next).length > 0;
  if (changes) sheet.waits = next;
  const reply = await post("form", { chart: wanted.chart, options: wanted.options, dice: wanted.dice });
  if (turn !== formsAsked || !sheet) return;
  const then = sheet.then;
  sheet.waits = sheet.then = null;
  if (reply.status === 200) {
    Object.assign(sheet, next, { form: JSON.parse(reply.text) });
    showForm("");
    if (then && sheet.form.ready) then();
  } else if (reply.status !== 0 || changes || !sheet.form) {
    // A change that is refused leaves the form as it was.
    if (!changes && reply.status !== 0) sheet.form = null;
    showForm(reply.text || "The laptop did not answer. Tap again.");
  }
}

function captioned(element, tag, item) {
  element.append(make(tag, item.label, item.stand_in ? "stand-in" : ""));
  return element;
}

function fieldParts(field, options) {
  const isBrief = field.buttons.length > 2 && field.buttons.every((item) => item.label.length <= 9);
  const parts = [holding(make("div", "", isBrief ? "buttons brief" : "buttons"), field.buttons.map((item) => {
    const choice = captioned(button("", () => askForm({ options: item.options })), "span", item);
    choice.setAttribute("aria-pressed", item.on);
    return choice;
  }))];
  if (field.label) parts.unshift(make("h3", field.label));
  if (field.typed) {
    const input = Object.assign(make("input"), { value: (options[field.typed] || [""])[0] });
    input.setAttribute("aria-label", field.label);
    input.placeholder = field.buttons.length ? "or type it" : "";
    input.onchange = () => askForm({ options: Object.assign({}, sheet.options, { [field.typed]: input.value.trim() ? [input.value] : [] }) });
    parts.push(input);
  }
  return parts;
}

function sheetParts({ form, options }) {
  const partsOf = (folded) => [].concat(...form.fields.filter((field) => field.folded === folded).map((field) => fieldParts(field, options)));
  const parts = [make("small", form.detail), ...partsOf(false)];
  if (partsOf(true).length) {
    const more = holding(make("details"), [make("summary", "More"), ...partsOf(true)]);
    more.open = form.fields.some((field) => field.folded && field.buttons.some((item) => item.on));
    parts.push(more);
  }
  const { opening, others } = sheet;
  for (const other of others) {
    parts.push(button(`${other.title} instead`, () => openRoll(other, [opening, ...others.filter((each) => each !== other)]), "wide"));
  }
  return parts;
}

function diceParts({ form, trouble, dice }) {
  const parts = [make("p", trouble, "trouble")];
  if (!form) return parts;
  parts.push(make("p", form.prompt));
  if (!form.ready) return parts;
  // A die waits for options that are still on their way.
  const unlessWaiting = (act) => () => { if (sheet.waits) sheet.then = sheet.waits.dice ? null : act; else act(); };
  const take = (face) => unlessWaiting(() => (face.total ? sendTotal(face.face) : face.last ? send([...dice, face.face]) : askForm({ dice: [...dice, face.face] })));
  if (form.faces.length > 20) {
    const list = holding(make("select"), [make("option", "The die showed…"), ...form.faces.map((face) => make("option", `${face.face}  ${face.label}`))]);
    list.setAttribute("aria-label", "Die");
    parts.push(list, button("Take this die", () => list.selectedIndex > 0 && take(form.faces[list.selectedIndex - 1])(), "main wide"));
  } else {
    parts.push(holding(make("div", "", form.faces.length <= 6 ? "faces six" : "faces"), form.faces.map((face) => {
      const item = captioned(button(face.face, take(face), face.harm > 0 ? "harm" + face.harm : ""), "small", face);
      item.dataset.face = face.face;
      return item;
    })));
  }
  if (form.faces.length === 0) parts.push(button("Log it", unlessWaiting(() => send([])), "main wide"));
  else if (dice.length) parts.push(button("Take the last die back", () => askForm({ dice: dice.slice(0, -1) }), "wide"));
  else parts.push(button("Let the laptop roll", unlessWaiting(() => send(null)), "wide"));
  return parts;
}

function showForm(trouble) {
  const { form, options, dice } = sheet;
  if (form) byId("sheet-title").textContent = form.title;
  draw("fields", { form: form && { fields: form.fields, detail: form.detail }, options }, (data) => (form ? sheetParts(data) : []));
  draw("dice", { form, trouble, dice }, diceParts);
}

function sendTotal(total) {
  sheet.options = Object.assign({}, sheet.options, { total: [String(total)] });
  send([]);
}

function send(dice) {
  const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
  keepUnsent({ what: sheet.form.title, body: { id, chart: sheet.chart, options: sheet.options, dice, moment: sheet.form.moment } });
  sentAt = Date.now();
  closeSheet();
  sendUnsent();
}

async function sendUnsent() {
  const roll = unsent;
  sending = true;
  refusal = "";
  showFoot();
  const reply = await post("roll", roll.body);
  if (unsent !== roll) return;
  sending = false;
  const isSettled = reply.status >= 200 && reply.status < 500 && reply.status !== 429;
  if (reply.status !== 200) refusal = isSettled ? `${rollText(roll)} was not logged. ${reply.text}` : reply.text;
  if (isSettled) keepUnsent(null);
  showFoot();
}

function rollText({ what, body }) {
  return what + (body.dice && body.dice.length ? `, with ${body.dice.join(" and ")},` : "");
}

function footParts() {
  const close = (act) => {
    const cross = button("×", () => { act(); showFoot(); }, "close");
    cross.setAttribute("aria-label", "Close");
    return cross;
  };
  if (unsent && sending) return [make("p", "Sending…", "headline")];
  if (unsent) {
    const again = [button("Send it again", sendUnsent, "again main"), button("Give it up", () => { keepUnsent(null); refusal = ""; showFoot(); })];
    return [make("p", `${rollText(unsent)} did not arrive. ${refusal}`, "trouble"), holding(make("div", "", "buttons"), again)];
  }
  if (refusal) return [close(() => { refusal = ""; }), make("p", refusal, "trouble")];
  if (!result || dismissed === JSON.stringify(result)) return [];
  return [close(() => { dismissed = JSON.stringify(result); }), make("small", result.who),
          make("p", result.headline, result.struck ? "headline struck" : "headline"),
          ...result.lines.map((line) => make("p", line)), make("p", result.orders, "orders"), make("small", result.footnote)];
}

function showFoot() {
  draw("foot", [unsent, sending, refusal, result, dismissed], footParts);
}

function openingButtons(openings) {
  const parts = [];
  let title = null;
  for (const opening of openings) {
    if (opening.title !== title) parts.push(make("h2", title = opening.title), make("div", "", "buttons"));
    parts[parts.length - 1].append(button(opening.label, () => openRoll(opening, opening.others), opening.call === "due" ? "due" : ""));
  }
  return parts;
}

function showRolls(state) {
  const all = state.rolls || [];
  const withOthers = (opening) => Object.assign({ others: all.filter((other) => other !== opening && other.units.some((unit) => opening.units.includes(unit))) }, opening);
  draw("rolls", all.filter((opening) => opening.call !== "on-request").map(withOthers), openingButtons);
  draw("more", all.filter((opening) => opening.call === "on-request" && opening.units.length === 0), openingButtons);
  result = state.result;
  // It did arrive, though its answer may not have.
  if (unsent && result && result.id === unsent.body.id) {
    keepUnsent(null);
    sending = false;
    refusal = "";
  }
  showFoot();
  if (sheet) askForm(sheet.waits || {});
}

byId("back").onclick = closeSheet;
// The second half of a double tap on a die must not reach the page beneath.
document.addEventListener("click", (event) => { if (event.detail > 1 && Date.now() - sentAt < 500) event.stopPropagation(); }, true);
