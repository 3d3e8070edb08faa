export const RAW_EXTENSIONS = new Set(
  '3fr arw cr2 cr3 crw dcr dng erf iiq kdc mef mos mrw nef nrw orf pef raf raw rw2 rwl sr2 srf srw x3f'.split(
    ' ',
  ),
);

/** A file named so is taken for a picture, and is listed with a reason if it cannot be read. */
export const PICTURE_EXTENSIONS = new Set([
  ...'jpg jpeg jpe jfif png webp avif gif tif tiff heic heif jp2 jpx jpf j2k j2c jxl bmp psd'.split(' '),
  ...RAW_EXTENSIONS,
]);

/** In lower case, without the dot. */
export const extensionOf = (name: string): string =>
  name.slice(name.lastIndexOf('.') + 1 || name.length).toLowerCase();
