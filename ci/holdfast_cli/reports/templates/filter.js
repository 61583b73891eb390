document.getElementById("filter")?.addEventListener("input", (event) => {
  const words = event.target.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const container of document.querySelectorAll(".container")) {
    for (const each of container.querySelectorAll(".function")) {
      const text = each.dataset.words.toLowerCase();
      each.hidden = !words.every((word) => text.includes(word));
    }
    container.hidden = !container.querySelector(".function:not([hidden])");
    container.open = words.length > 0;
  }
  document.getElementById("nothing").hidden = !!document.querySelector(".container:not([hidden])");
});
