// Runs before the first paint, so that the theme and the type size never flash.
document.documentElement.dataset.theme = localStorage.getItem("separatrix.theme") ?? "";
document.documentElement.classList.toggle("present", new URLSearchParams(location.search).get("present") === "1");
