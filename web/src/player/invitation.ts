/** The join link, with a button that copies it and a QR code. */

import { button, el } from "../stage/dom";

export function copyable(name: string, link: string): HTMLElement {
  const field = el("input", { "aria-label": name, readonly: "readonly", value: link });
  field.addEventListener("focus", () => field.select());
  const label = el("span", { "aria-live": "polite" }, "Copy");
  const copy = async () => {
    // Pages served over plain HTTP to another device have no navigator.clipboard.
    const copied = await (navigator.clipboard?.writeText(link) ?? Promise.reject()).then(
      () => true,
      () => {
        field.select();
        return document.execCommand("copy");
      },
    );
    label.textContent = copied ? "Copied" : "Copy it by hand";
    setTimeout(() => label.replaceChildren("Copy"), 2500);
  };
  return el("div", "link", field, button("plain", copy, label));
}

export function invitation(room: string, link: string, caption = "Invite a friend"): HTMLElement {
  const local = /^(localhost|127\.|\[::1\])/.test(new URL(link).host);
  return el(
    "div",
    { class: "invitation", lang: "en" },
    el("img", { src: `/r/${room}/qr.svg`, alt: "QR code of the join link" }),
    el(
      "div",
      {},
      el("p", "caption", caption),
      copyable("Join link", link),
      local &&
        el(
          "p",
          "aside",
          "This link works on this computer. For other devices, play with ",
          el("code", {}, "--host 0.0.0.0"),
        ),
    ),
  );
}
