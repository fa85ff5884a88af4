export function draw({ stage, frame }) {
  stage.textContent = `[${'#'.repeat(frame.state.height)}]`;
}
