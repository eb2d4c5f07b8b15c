// The build copies lit-html's one file here, as lit.js.
export * from "lit-html";
