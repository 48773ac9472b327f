// Digits answer the marked question and move on to the next. Letters press the buttons.
const groups = [...document.querySelectorAll("[data-choices]")];
const TWO_DIGITS_MS = 700;
let current = null;
let pending = { digits: "", timer: 0 };

function mark(group) {
  current = group;
  groups.forEach((each) => each.classList.toggle("current", each === group && groups.length > 1));
}

function markAfter(group) {
  mark(groups[(groups.indexOf(group) + 1) % groups.length]);
}

function typeDigit(digit) {
  const inputs = [...current.querySelectorAll("input")];
  const typedAs = (key) => inputs.find((input) => input.dataset.key === key);
  clearTimeout(pending.timer);
  const digits = pending.digits + digit;
  const [group, input] = [current, typedAs(digits)];
  if (!input && pending.digits) {
    finishTyping(group);
    return typeDigit(digit);
  }
  if (!input) return;
  input.click();
  // After "1", wait to see whether it was the start of "12".
  if (inputs.some(({ dataset: { key } }) => key !== digits && key.startsWith(digits))) {
    mark(group);
    pending = { digits, timer: setTimeout(() => finishTyping(group), TWO_DIGITS_MS) };
  } else finishTyping(group);
}

function finishTyping(group) {
  pending = { digits: "", timer: 0 };
  markAfter(group);
  if (current !== groups[0]) current.scrollIntoView({ block: "nearest" });
}

function press(event) {
  const { key, target } = event;
  if (event.isComposing || event.altKey) return;
  const typing = target.matches("textarea, input:not([type=radio], [type=checkbox])");
  const command = event.ctrlKey || event.metaKey;
  if (key === "Enter" && form && (command || !(typing || target.matches("a, button")))) {
    event.preventDefault();
    // A key held down must not accept card after card.
    if (!event.repeat) form.requestSubmit();
  } else if (typing) {
    if (key === "Escape") target.blur();
  } else if (!command && !event.repeat) {
    const control = document.querySelector(`[data-shortcut="${CSS.escape(key.toLowerCase())}"]`);
    if (/^\d$/.test(key) && current) typeDigit(key);
    else if (!control) return;
    else if (control.matches("input")) control.focus();
    else control.click();
    event.preventDefault();
  }
}

mark(groups.find((group) => !group.querySelector(":checked")) ?? groups[0]);
groups.forEach((group) => group.addEventListener("change", () => markAfter(group)));
document.addEventListener("keydown", press);
