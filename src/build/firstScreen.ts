import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { App } from '../App';
import { en } from '../i18n/en';
import { wording } from '../ui/wording';

wording.setState({ language: 'en', words: en });

const markup = renderToStaticMarkup(createElement(App))
  // Style attributes would break the security policy, and the toy's place depends on none.
  .replace(/ style="[^"]*"/g, '')
  // Play is painted as an icon alone, before the language is known.
  .replace('data-main="true"', '$& aria-label="Play 播放"')
  // The toy comes last, so that its box is settled before any of it is painted.
  .replace(/(<main[^>]*>)(.*)(<div class="_corners.*)(?=<\/main>)/s, '$1$3$2')
  // The timeline is not shown, and only its height counts.
  .replace(/(preserveAspectRatio="none">)<path[^>]*><\/path>/g, '$1')
  // Only a toy that moves needs its pieces named.
  .replace(/ data-(piece|ring|hoop|tag)="[^"]*"/g, '');

/** The real first screen, so that the toy stands just where it will stay. */
export const firstScreen = `<div id="first-paint">${markup}</div>`;
