export const name = 'a panel that loads on demand';
