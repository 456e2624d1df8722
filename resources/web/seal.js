// Sealing a chit.
"use strict";

// What the player has picked so far, by battle and role: { chit, flank, isAsked, isSent }.
const picked = new Map();

const keyOfSeal = (seal) => `${seal.battle} ${seal.role}`;

// A chit that is taken back is picked afresh.
function followSeals() {
  for (const key of picked.keys()) {
    if (!state.seals.some((seal) => keyOfSeal(seal) === key)) picked.delete(key);
  }
}

function sealParts(seal) {
  const key = keyOfSeal(seal);
  if (!picked.has(key)) picked.set(key, { chit: null, flank: "", isAsked: false, isSent: false });
  const pick = picked.get(key);
  const change = (values) => { Object.assign(pick, values); render(); };
  const [least, most] = seal.flanks;
  const hasFlank = pick.chit && pick.chit.flank;
  const flank = hasFlank ? Number(pick.flank) : 0;
  const isSound = pick.chit && (!hasFlank || (Number.isInteger(flank) && flank >= least && flank <= most));
  const send = async () => {
    refusal = "";
    change({ isSent: true });
    const reply = await post("seal", { role: seal.role, chit: pick.chit.id, flank, battle: seal.battle });
    // The form goes once the chit is in, whether or not the answer came.
    const isStillOpen = state.seals.some((open) => open.battle === seal.battle && open.role === seal.role);
    if (reply.status !== 200 && (reply.text || isStillOpen)) refuse(reply.text || "The laptop did not answer. The chit may have arrived; if this form stays, seal it again.");
    change({ isSent: reply.status === 200, isAsked: reply.status === 200 });
  };
  const confirmation = () => [
    h("p", null, `Seal ${pick.chit.label}${hasFlank ? `, with a flank of ${flank}` : ""}? It cannot be changed.`),
    h("div", { key: "confirm", className: "buttons" },
      button("No", () => change({ isAsked: false }), { disabled: pick.isSent }),
      button("Yes, seal it", send, { className: "confirm main", disabled: pick.isSent }))];
  return h("section", { key, className: "seal-form" },
    h("h2", null, `Pick a chit for ${seal.army}, the ${seal.role}, against ${seal.enemy}`),
    h("div", { className: "buttons" }, seal.chits.map((chit) => button(chit.label, () => change({ chit, isAsked: false }),
      { "aria-pressed": Boolean(pick.chit) && pick.chit.id === chit.id, "data-chit": chit.id, disabled: pick.isSent }))),
    hasFlank && h("label", null, `Flank: ${least} to ${most} of your ${seal.factors} factors`,
      h("input", { inputMode: "numeric", value: pick.flank, disabled: pick.isSent, oninput: (event) => change({ flank: event.target.value, isAsked: false }) })),
    hasFlank && pick.flank.trim() && !isSound && trouble(`A flank is from ${least} to ${most} factors.`),
    pick.isAsked && isSound ? confirmation() : button("Seal…", () => change({ isAsked: true }), { className: "seal main wide", disabled: !isSound }));
}
