// EANs stay text, so that they keep their leading zeros.
const typed = data.eans.split('\n').flatMap((line) => line.split(','));
const eans = [...new Set(typed.map((ean) => ean.trim()).filter(Boolean))];
return { eans, count: eans.length };
