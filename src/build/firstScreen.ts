import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { App } from '../App';
import { en } from '../i18n/en';
import { wording } from '../ui/wording';

wording.setState({ language: 'en', words: en });

// Style attributes would break the security policy, and the toy's place depends on none.
const markup = renderToStaticMarkup(createElement(App)).replace(/ style="[^"]*"/g, '');

/** The real first screen, so that the toy stands just where it will stay. */
export const firstScreen = `<div id="first-paint" inert>${markup}</div>`;
