// Everything below the leaderboard shows the chosen model and task.
const chosenEntry = () => DATA.entries[byId("entry").value];

function showEntry(index) {
  byId("entry").value = index;
  const entry = chosenEntry();
  for (const scores of document.querySelectorAll("[data-entry]")) {
    scores.hidden = scores.dataset.entry !== byId("entry").value;
  }
  drawHeatMap(entry);
  drawCostlyPoints(entry);
  drawCurriculumMaps(entry);
  setFilters(entryFilters(entry));
  offerMetrics(entry);
  drawCharts(entry);
}

startViewer();
startBrowser();
byId("entry").addEventListener("change", (event) => showEntry(event.target.value));
byId("metric").addEventListener("change", () => drawCharts(chosenEntry()));
for (const link of document.querySelectorAll("[data-choose]")) {
  link.addEventListener("click", () => showEntry(link.dataset.choose));
}
showEntry(document.querySelector("[data-choose]")?.dataset.choose ?? 0);
