# For children, who need only name the day. One that moves has the days between which it falls.
format: 1
language: fr
prompt: special-day
category: kan
ask: une fête de l'année
kind: event
overlaps: [date]
answers:
  - {name: Noël, date: --12-25, also: [jour de Noël, fête de Noël, père Noël, papa Noël]}
  - {name: anniversaire, date: --01-01, until: --12-31, also: [mon anniversaire, mon anniv, anniversaires, anniversaire de maman, anniversaire de papa, anniversaire de ma sœur, anniversaire de mon frère, ma fête]}
  - {name: Pâques, date: --03-22, until: --04-25, also: [jour de Pâques, lundi de Pâques, œufs de Pâques, lapin de Pâques, chasse aux œufs]}
  - {name: Halloween, date: --10-31, sounds: [Alowine]}
  - {name: jour de l'An, date: --01-01, also: [Nouvel An, premier de l'An, nouvelle année, bonne année]}
  - {name: fête des Mères, date: --05-08, until: --06-07, also: [fête des mamans]}
  - {name: fête des Pères, date: --06-01, until: --06-21, also: [fête des papas]}
  - {name: carnaval, date: --01-06, until: --03-09}
  - {name: Mardi gras, date: --02-03, until: --03-09}
  - {name: Saint-Valentin, date: --02-14, also: [fête des amoureux]}
  - {name: fête nationale, date: --07-14, also: [14 juillet, feu d'artifice, fête de la France]}
  - {name: Épiphanie, date: --01-06, also: [fête des Rois, galette des Rois, galette]}
  - {name: Chandeleur, date: --02-02, also: [jour des crêpes, fête des crêpes]}
  - {name: poisson d'avril, date: --04-01, also: [1er avril]}
  - {name: fête de la Musique, date: --06-21}
  - {name: Saint-Nicolas, date: --12-06}
  - {name: réveillon de Noël, date: --12-24, also: [veille de Noël, réveillon]}
  - {name: Saint-Sylvestre, date: --12-31, also: [réveillon du Nouvel An, réveillon du jour de l'An]}
  - {name: fête de l'école, date: --05-15, until: --07-07, also: [kermesse, fête de fin d'année]}
  - {name: fête des grands-mères, date: --03-01, until: --03-07, also: [fête des mamies]}
  - {name: Toussaint, date: --11-01}
  - {name: Aïd, date: --01-01, until: --12-31, also: [Aïd el-Fitr, Aïd el-Kébir]}
  - {name: Nouvel An chinois, date: --01-21, until: --02-20}
  - {name: fête du Travail, date: --05-01, also: [fête du muguet, 1er mai]}
  - {name: rentrée des classes, date: --08-15, until: --09-10, also: [rentrée]}
  - {name: grandes vacances, date: --06-20, until: --09-05, also: [vacances, vacances d'été, dernier jour d'école]}
  - {name: mariage, date: --01-01, until: --12-31, also: [anniversaire de mariage]}
  - {name: Hanouka, date: --11-27, until: --01-03}
  - {name: ramadan, date: --01-01, until: --12-31}
  - {name: fête des grands-pères, date: --10-01, until: --10-07, also: [fête des papis]}
  - {name: fête des voisins, date: --05-15, until: --06-07}
  - {name: fête des Lumières, date: --12-08}
  - {name: armistice de la Première Guerre mondiale, date: --11-11, also: [armistice, 11 novembre]}
  - {name: victoire des Alliés, date: --05-08, also: [8 mai]}
  - {name: Ascension, date: --04-30, until: --06-03}
  - {name: Pentecôte, date: --05-10, until: --06-13}
  - {name: Assomption, date: --08-15, also: [15 août]}
  - {name: Rameaux, date: --03-15, until: --04-18}
  - {name: Saint-Jean, date: --06-24, also: [Saint-Jean-Baptiste, fête nationale du Québec]}
  - {name: Saint-Patrick, date: --03-17}
  - {name: Saint-Martin, date: --11-11}
  - {name: Sainte-Catherine, date: --11-25}
  - {name: jour des Morts, date: --11-02, also: [fête des morts]}
  - {name: jour de la Terre, date: --04-22, also: [journée de la Terre]}
  - {name: Action de grâce, date: --10-08, until: --11-28, also: [Thanksgiving]}
  - {name: Pessah, date: --03-25, until: --05-02, also: [Pâque juive]}
  - {name: Diwali, date: --10-15, until: --11-15}
  - {name: fête nationale belge, date: --07-21}
  - {name: fête nationale suisse, date: --08-01}
  - {name: fête du Canada, date: --07-01}
  - {name: fête de l'Escalade, date: --12-12}
