// Keeps a tap from what the player cannot have aimed at: a button that has only just appeared, or
// moved, under the finger.
"use strict";

// In milliseconds: how long it takes to see a button and aim at it, how long a finger that has not
// moved may still be tapping what was there before, and the gap of a double tap.
const timeToAim = 350;
const timeToNotice = 700;
const doubleTap = 350;
const fingerWidth = 40;

let lastTap = { x: -1000, y: -1000, at: -1e6, control: null };
let touchedAt = null;
let isInTap = false;
// The last tap was on a die, and was not taken.
let wasTooQuick = false;
let refusedTap = { x: -1000, y: -1000, at: -1e6 };

// Those that a finger could reach, each with its place on the screen.
function controlsInReach() {
  const places = new Map();
  const foot = byId("sheet").hidden ? byId("foot") : byId("dice");
  const floor = foot && foot.offsetHeight ? foot.getBoundingClientRect().top : window.innerHeight;
  for (const control of (byId("sheet").hidden ? document : byId("sheet")).querySelectorAll("button:enabled")) {
    const area = control.getBoundingClientRect();
    if (area.height && area.bottom > 0 && (area.top < floor || (foot && foot.contains(control)))) places.set(control, area);
  }
  return places;
}

// Makes a change to the page, and notes each control that it brings to a new place.
function watchingControls(change) {
  const before = controlsInReach();
  change();
  controlsInReach().forEach((area, control) => {
    const was = before.get(control);
    if (!was || Math.abs(was.top - area.top) > area.height / 4 || Math.abs(was.left - area.left) > area.width / 4) {
      control.arrived = { at: performance.now(), byTap: isInTap };
    }
  });
}

// Whether a tap there and then could be meant for the control.
function isMeant(control, x, y, at) {
  const isSamePlace = Math.hypot(x - lastTap.x, y - lastTap.y) < fingerWidth;
  // A finger that drums on one spot is not aiming.
  if (at - refusedTap.at < timeToNotice && Math.hypot(x - refusedTap.x, y - refusedTap.y) < fingerWidth && control.closest("#dice")) return false;
  if (control === lastTap.control && at - lastTap.at < doubleTap && !control.classList.contains("counts")) return false;
  if (!control.arrived) return true;
  const age = at - control.arrived.at;
  if (isSamePlace && control !== lastTap.control) return age >= timeToNotice;
  // A quick player knows what their own tap will bring, but no die is taken on trust.
  return age >= timeToAim || (control.arrived.byTap && !control.closest("#dice"));
}

// A tap is aimed when the finger comes down.
document.addEventListener("pointerdown", () => { touchedAt = performance.now(); }, true);

document.addEventListener("click", (event) => {
  const control = event.target.closest("button, summary");
  const at = touchedAt === null ? performance.now() : touchedAt;
  touchedAt = null;
  // A key or a screen reader names its button, and is no tap.
  if (!control || event.detail === 0) return;
  if (!isMeant(control, event.clientX, event.clientY, at)) {
    event.stopPropagation();
    event.preventDefault();
    refusedTap = { x: event.clientX, y: event.clientY, at };
    wasTooQuick = Boolean(control.closest("#dice"));
    render();
    return;
  }
  wasTooQuick = false;
  lastTap = { x: event.clientX, y: event.clientY, at, control };
  isInTap = true;
}, true);

window.addEventListener("click", () => { isInTap = false; });
// Opening "More" moves what is under it.
document.addEventListener("toggle", (event) => {
  for (const control of event.target.open && event.target.closest("#sheet") ? byId("fields").querySelectorAll("button") : []) {
    control.arrived = { at: performance.now(), byTap: true };
  }
}, true);
