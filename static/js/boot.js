// Runs before the first paint, so that the theme and the type size never flash.
document.documentElement.dataset.theme = localStorage.getItem("separatrix.theme") ?? "";
for (const mode of ["present", "ask"])
  document.documentElement.classList.toggle(mode, new URLSearchParams(location.search).get(mode) === "1");
