// With a heading, the maze has a grid for each way that the agent faces.

document.querySelectorAll("#facing input").forEach((choice, chosen) => {
  choice.onchange = () => {
    document.querySelectorAll(".grid").forEach((grid, at) => (grid.hidden = at !== chosen));
    const pose = $("#why").dataset.cell.replace(/.$/, choice.value);
    if (pose in cells) explainCell(pose);
  };
});
