// A classic script, so that it runs, and can say what is wrong, where modules cannot be loaded.

import("./main.js").catch((error) => {
  console.error(error);
  const notice = document.createElement("p");
  notice.className = "notice";
  notice.textContent =
    location.protocol === "file:"
      ? "A browser cannot play this from a file. Put the folder on a web host, or publish it again with --serve."
      : "The game could not be loaded. Check the connection and reload the page, or try a newer browser. Any saved game is safe.";
  document.getElementById("notices").append(notice);
  document.getElementById("loading").hidden = true;
});
