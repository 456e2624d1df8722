// The sheet on which a roll is put together. The page holds what the player has chosen and shows it
// at once. The laptop only says what those choices mean, as a form.
"use strict";

// { opening, others, options, dice, form, formIsFor, held, trouble }. `held` is a die that was
// tapped before the laptop had answered for the choices on the screen.
let sheet = null;

const questionOf = ({ opening, options, dice }) => ({ chart: opening.chart, corrects: opening.corrects, options, dice });
const isCurrent = () => sheet.formIsFor === JSON.stringify(questionOf(sheet));

function openRoll(opening, others = []) {
  if (unsent) return;
  if (!sheet) history.pushState("roll", "");
  sheet = { opening, others, options: Object.assign({}, opening.options), dice: [], form: null, trouble: "" };
  refusal = "";
  render();
  askForm();
}

function dropSheet() {
  if (sheet && sheet.held) refuse("Your die was not logged, as you left the roll before the laptop had answered.");
  sheet = null;
  render();
}

function closeSheet() {
  if (sheet && history.state === "roll") history.back();
  dropSheet();
}

// The phone's own Back closes the roll.
window.addEventListener("popstate", dropSheet);
history.replaceState(null, "");

// Asks until there is an answer, or a newer question.
async function askForm(delay = 0) {
  const asker = sheet;
  const turn = asker.turn = {};
  const isWanted = () => sheet === asker && sheet.turn === turn;
  if (delay) await pause(delay);
  for (let patience = 3000; isWanted(); patience = Math.min(2 * patience, 12000)) {
    const question = questionOf(sheet);
    Object.assign(sheet, { isAsking: true, hasNews: false });
    const reply = await post("form", question, patience);
    if (!isWanted()) return;
    sheet.isAsking = false;
    if (isSettled(reply)) {
      takeForm(question, reply);
      if (isWanted() && sheet.hasNews) askForm();
      return;
    }
    sheet.trouble = "The laptop is not answering. Trying again…";
    render();
    await pause(400);
  }
}

// An answer that is on its way is waited for, or on a busy table none would ever be taken.
function followNews() {
  if (sheet.isAsking) sheet.hasNews = true;
  else askForm();
}

function takeForm(question, reply) {
  const { held, form: former } = sheet;
  const form = reply.status === 200 ? JSON.parse(reply.text) : former && Object.assign({}, former, { ready: false, prompt: "" });
  const trouble = reply.status !== 200 ? reply.text : (sheet.keepsTrouble ? sheet.trouble : "");
  Object.assign(sheet, { form, formIsFor: JSON.stringify(question), held: null, trouble });
  if (reply.status === 200 && dropWhatIsNotOffered()) {
    Object.assign(sheet, { dice: [], trouble: "One of your choices is no longer open. Look them over, and give the dice again." });
    sheet.keepsTrouble = true;
    askForm();
  } else if (held && form.ready && form.moment === former.moment && form.prompt === former.prompt && form.faces.length === former.faces.length) {
    return held(form);
  }
  if (held && !sheet.trouble) sheet.trouble = "Your die was not taken, as the roll has changed. Tap it again.";
  render();
}

const valueIn = (given) => given.replace(/=\d+$/, "");

// A choice whose button has gone would count without being on the screen.
function dropWhatIsNotOffered() {
  const { form, opening, options } = sheet;
  const isOffered = (option, given) => (opening.options[option] || []).includes(given) || form.fields.some((field) =>
    field.typed === option || field.buttons.some((item) => item.option === option && item.value === (item.kind === "count" ? valueIn(given) : given)));
  const kept = Object.entries(options).map(([option, values]) => [option, values.filter((given) => isOffered(option, given))]);
  sheet.options = Object.fromEntries(kept.filter(([, values]) => values.length));
  return kept.some(([option, values]) => values.length < options[option].length);
}

// As the player has set it, or else as the laptop has it.
function countOf(item) {
  const given = sheet.options[item.option] || [];
  if (item.kind === "count") {
    const own = given.find((value) => valueIn(value) === item.value);
    return own ? Number(own.slice(item.value.length + 1)) : item.count;
  }
  // The laptop also knows the usual choice, what a unit implies, and the heading of a typed figure.
  return given.includes(item.value) || (item.count && isCurrent()) ? 1 : 0;
}

function choose(option, values, delay) {
  sheet.options = Object.assign({}, sheet.options, { [option]: values });
  if (values.length === 0) delete sheet.options[option];
  // Dice are for the choices that they were thrown with.
  sheet.keepsTrouble = sheet.dice.length > 0;
  sheet.trouble = sheet.keepsTrouble ? "The roll has changed, so give its dice again." : "";
  sheet.dice = [];
  render();
  askForm(delay);
}

function setCount(field, item, count) {
  const counts = field.buttons.filter((each) => each.kind === "count").map((each) => {
    const isExcluded = count > 0 && item.group && each.group === item.group;
    return [each, each.value === item.value ? count : (isExcluded ? 0 : countOf(each))];
  });
  const wasGiven = (each) => (sheet.options[item.option] || []).some((value) => valueIn(value) === each.value);
  choose(item.option, counts.filter(([each, times]) => times > 0 || each.count > 0 || wasGiven(each)).map(([each, times]) => `${each.value}=${times}`));
}

function tapped(field, item) {
  const given = sheet.options[item.option] || [];
  const others = given.filter((value) => value !== item.value);
  if (item.kind === "count") setCount(field, item, countOf(item) < item.most ? countOf(item) + 1 : 0);
  else if (item.kind === "some") choose(item.option, others.length < given.length ? others : [...given, item.value]);
  else choose(item.option, field.collapses && others.length < given.length ? [] : [item.value]);
}

function choiceParts(field, item, isAlone) {
  const count = countOf(item);
  const disabled = Boolean(sheet.held);
  const choice = h("button", { key: `${item.option} ${item.value} ${isAlone}`, onclick: () => tapped(field, item), disabled,
                               className: item.most > 1 ? "counts" : "", "aria-pressed": count > 0 },
    h("span", { className: item.stand_in ? "stand-in" : "" }, item.label), item.most > 1 && count > 0 && ` ×${count}`,
    isAlone && h("small", null, "Tap to change"));
  if (item.most === 1) return choice;
  return h("div", { key: item.value, className: "counter" }, choice,
    button("−", () => setCount(field, item, count - 1), { className: "counts", disabled: disabled || count === 0, "aria-label": "One fewer: " + item.label }));
}

function fieldParts(field) {
  const chosen = field.collapses ? field.buttons.filter((item) => (sheet.options[item.option] || []).includes(item.value)) : [];
  const isBrief = field.buttons.length > 2 && field.buttons.every((item) => item.label.length <= 9);
  const oninput = (event) => choose(field.typed, event.target.value.trim() ? [event.target.value] : [], 200);
  return h("div", { key: field.label + field.typed },
    field.label && h("h3", null, field.label),
    h("div", { className: chosen.length ? "buttons alone" : (isBrief ? "buttons brief" : "buttons") },
      (chosen.length ? chosen : field.buttons).map((item) => choiceParts(field, item, chosen.length > 0)),
      field.typed && h("input", { value: (sheet.options[field.typed] || [""])[0], oninput, readOnly: Boolean(sheet.held),
                                  placeholder: field.buttons.length ? "or type it" : "", "aria-label": field.label })));
}

// A die counts only once the laptop has answered for the choices on the screen.
function whenCurrent(act) {
  return () => {
    if (isCurrent()) return act(sheet.form);
    sheet.held = act;
    render();
  };
}

function takeFace(place) {
  return whenCurrent((form) => {
    const face = form.faces[place];
    if (face.total) send([], face.face);
    else if (face.last) send([...sheet.dice, face.face]);
    else setDice([...sheet.dice, face.face]);
  });
}

function setDice(dice) {
  Object.assign(sheet, { dice, trouble: "", keepsTrouble: false });
  render();
  askForm();
}

function diceParts() {
  const { form, dice, held, opening } = sheet;
  // The faces of the next die are not known yet.
  const disabled = Boolean(held) || JSON.parse(sheet.formIsFor).dice.length !== dice.length;
  const key = `die ${dice.length}`;
  const faces = form.faces.map((face, place) => button(String(face.face), takeFace(place),
    { className: isCurrent() && face.harm > 0 ? "harm" + face.harm : "", disabled, "data-face": face.face },
    h("small", { className: face.stand_in ? "stand-in" : "" }, isCurrent() && face.label)));
  const wide = { className: "wide", disabled: Boolean(held) };
  if (faces.length === 0) return button("Log it", whenCurrent(() => send([])), { className: "main wide", disabled });
  return [h("div", { key, className: faces.length <= 6 ? "faces six" : "faces" }, faces),
    dice.length ? button("Take the last die back", () => setDice(dice.slice(0, -1)), wide)
                : !opening.corrects && button("Let the laptop roll", whenCurrent(() => send(null)), wide)];
}

function sheetParts() {
  const { form, opening, others, held } = sheet;
  const fields = (folded) => (form ? form.fields.filter((field) => field.folded === folded) : []);
  const isInUse = (field) => field.buttons.some((item) => item.count > 0) || field.typed in sheet.options;
  const inUse = fields(true).filter(isInUse).map((field) => [field.label, ...(sheet.options[field.typed] || [])].join(" "));
  return [
    h("div", { className: "bar" }, button("Back", closeSheet, { id: "back" }),
      h("h2", { id: "sheet-title" }, opening.corrects && "Wrong die? ", form ? form.title : opening.label)),
    h("div", { key: "fields " + JSON.stringify(opening), id: "fields" },
      h("small", null, form ? form.detail : !sheet.trouble && "Asking the laptop…"), fields(false).map(fieldParts),
      fields(true).length > 0 && h("details", { startsOpen: inUse.length > 0 }, h("summary", null, inUse.length ? "More: " + inUse.join(", ") : "More"), fields(true).map(fieldParts)),
      form && others.map((other) => button(`${other.title} instead`, () => openRoll(other, [opening, ...others.filter((each) => each !== other)]),
                                   { className: "wide", disabled: Boolean(held) }))),
    h("div", { key: "dice", id: "dice" }, trouble(sheet.trouble),
      form && h("p", { key: "prompt" }, held ? "Taking your die…" : (wasTooQuick ? "Too quick to be sure. Wait a moment, and tap the die again." : form.prompt)), form && form.ready && diceParts())];
}
