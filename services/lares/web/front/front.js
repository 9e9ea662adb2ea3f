// The forms work without this. It takes the code from the link, and lets the password be seen.
const field = (id) => document.getElementById(id);

function takeCode() {
  if (!field("code") || location.hash.length < 2) return;
  field("code").value = location.hash.slice(1);
  field("code-entry").hidden = true;
  history.replaceState(null, "", location.pathname);
}
takeCode();
addEventListener("hashchange", takeCode);
["code", "name", "password"].map(field).find((each) => each && !each.value)?.focus();

if (field("reveal")) {
  const show = (shown) => (field("password").type = shown ? "text" : "password");
  field("reveal").parentElement.hidden = false;
  field("reveal").addEventListener("change", (event) => show(event.target.checked));
  // A password manager offers to save only what is sent from a password field.
  addEventListener("submit", () => show(false));
}
