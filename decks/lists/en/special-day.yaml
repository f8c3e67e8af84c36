# For children, who need only name the day. One that moves has the days between which it falls.
format: 1
language: en
prompt: special-day
category: kan
ask: a day we celebrate
kind: event
overlaps: [date]
answers:
  - {name: Christmas, date: --12-25, also: [Christmas Day, Xmas, Christmas time, when Santa comes]}
  - {name: birthday, date: --01-01, until: --12-31, also: [my birthday, birthdays, birthday party, "Mum's birthday", "Mom's birthday", "Mummy's birthday", "Dad's birthday", "Daddy's birthday", "my sister's birthday", "my brother's birthday"]}
  - {name: Easter, date: --03-22, until: --04-25, also: [Easter Sunday, Easter Day, Easter Monday, Easter Bunny, Easter egg hunt]}
  - {name: Halloween, date: --10-31, also: [trick or treat]}
  - {name: New Year's Day, date: --01-01, also: [New Year, Happy New Year]}
  - {name: Valentine's Day, date: --02-14, also: [Saint Valentine's Day, Valentine's]}
  - {name: Mother's Day, date: --03-01, until: --05-14, also: [Mothering Sunday, Mummy's Day]}
  - {name: Father's Day, date: --06-15, until: --06-21, also: [Daddy's Day]}
  - {name: Christmas Eve, date: --12-24, also: [night before Christmas]}
  - {name: New Year's Eve, date: --12-31, also: [Hogmanay]}
  - {name: Thanksgiving, date: --11-22, until: --11-28, also: [Thanksgiving Day, Turkey Day]}
  - {name: Bonfire Night, date: --11-05, also: [Guy Fawkes Night, Guy Fawkes, Fireworks Night]}
  - {name: Pancake Day, date: --02-03, until: --03-09, also: [Shrove Tuesday, Pancake Tuesday, Mardi Gras]}
  - {name: Boxing Day, date: --12-26}
  - {name: Independence Day, date: --07-04, also: [4th of July]}
  - {name: April Fools' Day, date: --04-01, also: [April Fools, April Fool]}
  - {name: Saint Patrick's Day, date: --03-17, also: [St Patrick's Day, Paddy's Day]}
  - {name: Eid, date: --01-01, until: --12-31, also: [Eid al-Fitr, Eid al-Adha]}
  - {name: Diwali, date: --10-15, until: --11-15}
  - {name: Hanukkah, date: --11-27, until: --01-03, also: [Chanukah]}
  - {name: Chinese New Year, date: --01-21, until: --02-20, also: [Lunar New Year]}
  - {name: last day of school, date: --05-15, until: --07-25, also: [end of school, end of term]}
  - {name: first day of school, date: --08-01, until: --09-10, also: [back to school]}
  - {name: summer holidays, date: --05-15, until: --09-10, also: [summer vacation, holidays, school holidays]}
  - {name: wedding day, date: --01-01, until: --12-31, also: [wedding, wedding anniversary, anniversary]}
  - {name: World Book Day, date: --03-01, until: --04-23, also: [Book Day]}
  - {name: Remembrance Day, date: --11-11, also: [Poppy Day, Veterans Day, Armistice Day, Remembrance Sunday]}
  - {name: Good Friday, date: --03-20, until: --04-23}
  - {name: May Day, date: --05-01}
  - {name: Earth Day, date: --04-22}
  - {name: Ramadan, date: --01-01, until: --12-31}
  - {name: Passover, date: --03-25, until: --05-02}
  - {name: Holi, date: --02-25, until: --03-29}
  - {name: Kwanzaa, date: --12-26, until: --01-01}
  - {name: carnival, date: --01-06, until: --03-09}
  - {name: harvest festival, date: --09-01, until: --10-31}
  - {name: sports day, date: --05-01, until: --07-25}
  - {name: Red Nose Day, date: --03-01, until: --05-31, also: [Comic Relief]}
  - {name: Children in Need, date: --11-01, until: --11-30, also: [Pudsey Day]}
  - {name: Saint George's Day, date: --04-23, also: [St George's Day]}
  - {name: Saint David's Day, date: --03-01, also: [St David's Day]}
  - {name: Saint Andrew's Day, date: --11-30, also: [St Andrew's Day]}
  - {name: Saint Nicholas Day, date: --12-06, also: [St Nicholas Day]}
  - {name: Burns Night, date: --01-25}
  - {name: Groundhog Day, date: --02-02}
  - {name: Leap Day, date: --02-29}
  - {name: Star Wars Day, date: --05-04}
  - {name: Epiphany, date: --01-06, also: [Three Kings Day]}
  - {name: Day of the Dead, date: --11-01, until: --11-02}
  - {name: Cinco de Mayo, date: --05-05}
  - {name: Martin Luther King Day, date: --01-15, until: --01-21}
  - {name: Presidents' Day, date: --02-15, until: --02-21}
  - {name: Memorial Day, date: --05-25, until: --05-31}
  - {name: Juneteenth, date: --06-19}
  - {name: Labor Day, date: --09-01, until: --09-07, also: [Labour Day]}
  - {name: Grandparents' Day, date: --09-07, until: --10-07}
  - {name: Canada Day, date: --07-01}
  - {name: Australia Day, date: --01-26}
  - {name: Anzac Day, date: --04-25}
