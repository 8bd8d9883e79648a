/** The data sets of samples/. Each has its class in the column "label", unless it names a `target`. */
import concrete from "../../samples/concrete.csv?url";
import digits from "../../samples/digits.csv?url";
import iris from "../../samples/iris.csv?url";
import jobs from "../../samples/jobs.csv?url";
import tecator from "../../samples/tecator.csv?url";
import wdbc from "../../samples/wdbc.csv?url";
import wine from "../../samples/wine.csv?url";

const MODELDATA = "From the R package modeldata, © 2019 Max Kuhn, RStudio, under the MIT licence.";

export const samples = {
  wine: { url: wine, title: "Wine", credit: "Wine data: M. Forina et al., PARVUS, Genoa." },
  iris: { url: iris, title: "Iris", credit: "Iris data: R. A. Fisher, from measurements by E. Anderson." },
  wdbc: {
    url: wdbc,
    title: "Breast cancer",
    credit: "Breast cancer data: W. H. Wolberg, W. N. Street and O. L. Mangasarian.",
  },
  jobs: {
    url: jobs,
    title: "Computing jobs, with categories",
    credit:
      "Computing jobs: M. Kuhn and K. Johnson, Applied Predictive Modeling, 2013. They ran very fast (VF), fast (F), " +
      `moderately long (M) or long (L). ${MODELDATA}`,
  },
  concrete: {
    url: concrete,
    title: "Concrete, with a number to predict",
    target: "compressive_strength",
    credit: `Concrete data: I. Yeh, Journal of Materials in Civil Engineering 18, 2006. ${MODELDATA}`,
  },
  digits: { url: digits, title: "Handwritten digits", credit: "Digits: E. Alpaydin and C. Kaynak." },
  tecator: {
    url: tecator,
    title: "Meat spectra",
    credit:
      "Spectra: Tecator Infratec Food and Feed Analyzer, via StatLib. Their permission note: “If results from these " +
      "data are used in a publication we want you to mention the instrument and company name (Tecator) in the " +
      "publication. In addition, please send a preprint of your article to Karin Thente, Tecator AB, Box 70, " +
      "S-263 21 Hoganas, Sweden. The data are available in the public domain with no responsibility from the " +
      "original data source. The data can be redistributed as long as this permission note is attached.”",
  },
};

export type SampleName = keyof typeof samples;

/** The bytes of a sample, for `readTable`. */
export async function loadSample(name: SampleName): Promise<ArrayBuffer> {
  const response = await fetch(samples[name].url);
  if (!response.ok) throw new Error(`the server answered with status ${response.status} for ${name}.csv`);
  return response.arrayBuffer();
}
