// Finds a page's elements. All are HTML, which the type check cannot know by itself.

/** @returns {HTMLElement} */
export const one = (selector) => document.querySelector(selector);

/** @returns {HTMLElement[]} */
export const every = (selector) => [...document.querySelectorAll(selector)];
