// Runs before the first paint. A tab goes on presenting from one screen to the next.
document.documentElement.classList.toggle("is-presenting", window === window.top && sessionStorage.getItem("presenting") === "true");
