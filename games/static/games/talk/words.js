// Fills a translated sentence's {slots}. What goes in is never read for slots itself.

export const fill = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_slot, name) => values[name]);
