// The build joins the widgets' scripts into widgets.js. This is what the site uses of it.

export function lessonPage(host: { send(message: object): void; waiting(): string }): {
  receive(message: object): void;
  goTo(step: string): void;
};
