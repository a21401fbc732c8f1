# Materials common on roads and rails, by UN or NA number, with the guide that the US DOT's 2024
# Emergency Response Guidebook gives each. `name` is for whoever edits this file. A material is
# hazardous unless `is` says oil, or danger for a general number that also covers fuels.
1001: { guide: 116, name: acetylene }
1002: { guide: 122, name: compressed air }
1005: { guide: 125, name: anhydrous ammonia }
1006: { guide: 120, name: argon }
1008: { guide: 125, name: boron trifluoride }
1010: { guide: 116P, name: butadiene }
1011: { guide: 115, name: butane }
1012: { guide: 115, name: butylene }
1013: { guide: 120, name: carbon dioxide }
1016: { guide: 119, name: carbon monoxide }
1017: { guide: 124, name: chlorine }
1018: { guide: 126, name: refrigerant R-22 }
1026: { guide: 119, name: cyanogen }
1027: { guide: 115, name: cyclopropane }
1028: { guide: 126, name: refrigerant R-12 }
1030: { guide: 115, name: difluoroethane }
1032: { guide: 118, name: dimethylamine }
1033: { guide: 115, name: dimethyl ether }
1035: { guide: 115, name: ethane }
1036: { guide: 118, name: ethylamine }
1037: { guide: 115, name: ethyl chloride }
1038: { guide: 115, name: liquid ethylene }
1040: { guide: 119P, name: ethylene oxide }
1044: { guide: 126, name: fire extinguishers }
1045: { guide: 124, name: fluorine }
1046: { guide: 120, name: helium }
1048: { guide: 125, name: hydrogen bromide }
1049: { guide: 115, name: hydrogen }
1050: { guide: 125, name: hydrogen chloride }
1051: { guide: 117P, name: hydrogen cyanide }
1052: { guide: 125, name: hydrogen fluoride }
1053: { guide: 117, name: hydrogen sulfide }
1055: { guide: 115, name: isobutylene }
1060: { guide: 116P, name: MAPP gas }
1061: { guide: 118, name: methylamine }
1062: { guide: 123, name: methyl bromide }
1063: { guide: 115, name: methyl chloride }
1064: { guide: 117, name: methyl mercaptan }
1066: { guide: 120, name: nitrogen }
1067: { guide: 124, name: nitrogen dioxide }
1070: { guide: 122, name: nitrous oxide }
1072: { guide: 122, name: oxygen }
1073: { guide: 122, name: liquid oxygen }
1075: { guide: 115, name: LP gas }
1076: { guide: 125, name: phosgene }
1077: { guide: 115, name: propylene }
1078: { guide: 126, name: refrigerant gas }
1079: { guide: 125, name: sulfur dioxide }
1080: { guide: 126, name: sulfur hexafluoride }
1083: { guide: 118, name: trimethylamine }
1086: { guide: 116P, name: vinyl chloride }
1089: { guide: 129P, name: acetaldehyde }
1090: { guide: 127, name: acetone }
1092: { guide: 131P, name: acrolein }
1093: { guide: 131P, name: acrylonitrile }
1098: { guide: 131, name: allyl alcohol }
1100: { guide: 131P, name: allyl chloride }
1104: { guide: 129, name: amyl acetate }
1105: { guide: 129, name: pentanol }
1114: { guide: 130, name: benzene }
1120: { guide: 129, name: butanol }
1123: { guide: 129, name: butyl acetate }
1129: { guide: 129P, name: butyraldehyde }
1131: { guide: 131, name: carbon disulfide }
1133: { guide: 128, name: adhesives }
1134: { guide: 130, name: chlorobenzene }
1136: { guide: 128, name: coal tar distillate }
1139: { guide: 127, name: coating solution }
1145: { guide: 128, name: cyclohexane }
1146: { guide: 128, name: cyclopentane }
1148: { guide: 129, name: diacetone alcohol }
1154: { guide: 132, name: diethylamine }
1155: { guide: 127, name: diethyl ether }
1159: { guide: 127, name: diisopropyl ether }
1160: { guide: 132, name: dimethylamine solution }
1165: { guide: 127, name: dioxane }
1170: { guide: 127, name: ethanol }
1173: { guide: 129, name: ethyl acetate }
1175: { guide: 130, name: ethylbenzene }
1184: { guide: 131, name: ethylene dichloride }
1193: { guide: 127, name: methyl ethyl ketone }
1197: { guide: 127, name: flavoring extracts }
1198: { guide: 132, name: flammable formaldehyde solution }
1199: { guide: 153P, name: furfural }
1202: { guide: 128, name: diesel or heating oil, is: oil }
1203: { guide: 128, name: gasoline, is: oil }
1206: { guide: 128, name: heptane }
1208: { guide: 128, name: hexane }
1210: { guide: 129, name: printing ink }
1212: { guide: 129, name: isobutanol }
1213: { guide: 129, name: isobutyl acetate }
1218: { guide: 130P, name: isoprene }
1219: { guide: 129, name: isopropanol }
1220: { guide: 129, name: isopropyl acetate }
1223: { guide: 128, name: kerosene, is: oil }
1224: { guide: 127, name: ketones }
1230: { guide: 131, name: methanol }
1231: { guide: 129, name: methyl acetate }
1245: { guide: 127, name: methyl isobutyl ketone }
1247: { guide: 129P, name: methyl methacrylate }
1262: { guide: 128, name: octane }
1263: { guide: 128, name: paint }
1265: { guide: 128, name: pentane }
1266: { guide: 127, name: perfume }
1267: { guide: 128, name: crude oil, is: oil }
1268: { guide: 128, name: petroleum distillates, is: oil }
1270: { guide: 128, name: petroleum oil, is: oil }
1274: { guide: 129, name: propanol }
1276: { guide: 129, name: propyl acetate }
1280: { guide: 127P, name: propylene oxide }
1282: { guide: 129, name: pyridine }
1288: { guide: 128, name: shale oil, is: oil }
1294: { guide: 130, name: toluene }
1296: { guide: 132, name: triethylamine }
1299: { guide: 128, name: turpentine }
1300: { guide: 128, name: mineral spirits }
1301: { guide: 129P, name: vinyl acetate }
1303: { guide: 130P, name: vinylidene chloride }
1306: { guide: 129, name: wood preservative }
1307: { guide: 130, name: xylene }
1309: { guide: 170, name: coated aluminum powder }
1325: { guide: 133, name: flammable solid }
1334: { guide: 133, name: naphthalene }
1338: { guide: 133, name: red phosphorus }
1350: { guide: 133, name: sulfur }
1361: { guide: 133, name: charcoal }
1362: { guide: 133, name: activated carbon }
1381: { guide: 136, name: white phosphorus }
1384: { guide: 135, name: sodium hydrosulfite }
1396: { guide: 138, name: aluminum powder }
1397: { guide: 139, name: aluminum phosphide }
1402: { guide: 138, name: calcium carbide }
1408: { guide: 139, name: ferrosilicon }
1415: { guide: 138, name: lithium }
1418: { guide: 138, name: magnesium powder }
1428: { guide: 138, name: sodium }
1436: { guide: 138, name: zinc dust }
1444: { guide: 140, name: ammonium persulfate }
1454: { guide: 140, name: calcium nitrate }
1463: { guide: 141, name: chromium trioxide }
1479: { guide: 140, name: oxidizing solid }
1485: { guide: 140, name: potassium chlorate }
1486: { guide: 140, name: potassium nitrate }
1490: { guide: 140, name: potassium permanganate }
1495: { guide: 140, name: sodium chlorate }
1496: { guide: 143, name: sodium chlorite }
1498: { guide: 140, name: sodium nitrate }
1500: { guide: 141, name: sodium nitrite }
1505: { guide: 140, name: sodium persulfate }
1541: { guide: 156, name: acetone cyanohydrin }
1547: { guide: 153, name: aniline }
1558: { guide: 152, name: arsenic }
1561: { guide: 151, name: arsenic trioxide }
1580: { guide: 154, name: chloropicrin }
1591: { guide: 152, name: dichlorobenzene }
1593: { guide: 160, name: methylene chloride }
1595: { guide: 156, name: dimethyl sulfate }
1604: { guide: 132, name: ethylenediamine }
1605: { guide: 154, name: ethylene dibromide }
1648: { guide: 127, name: acetonitrile }
1662: { guide: 152, name: nitrobenzene }
1671: { guide: 153, name: solid phenol }
1680: { guide: 157, name: potassium cyanide }
1689: { guide: 157, name: sodium cyanide }
1690: { guide: 154, name: sodium fluoride }
1708: { guide: 153, name: toluidine }
1710: { guide: 160, name: trichloroethylene }
1715: { guide: 137, name: acetic anhydride }
1717: { guide: 155, name: acetyl chloride }
1719: { guide: 154, name: caustic alkali liquid }
1726: { guide: 137, name: aluminum chloride }
1738: { guide: 156, name: benzyl chloride }
1744: { guide: 154, name: bromine }
1748: { guide: 140, name: calcium hypochlorite }
1755: { guide: 154, name: chromic acid solution }
1759: { guide: 154, name: corrosive solid }
1760: { guide: 154, name: corrosive liquid }
1773: { guide: 157, name: ferric chloride }
1778: { guide: 154, name: fluorosilicic acid }
1779: { guide: 153, name: formic acid }
1783: { guide: 153, name: hexamethylenediamine solution }
1788: { guide: 154, name: hydrobromic acid }
1789: { guide: 157, name: hydrochloric acid }
1790: { guide: 157, name: hydrofluoric acid }
1791: { guide: 154, name: bleach }
1805: { guide: 154, name: phosphoric acid }
1809: { guide: 137, name: phosphorus trichloride }
1810: { guide: 137, name: phosphorus oxychloride }
1813: { guide: 154, name: solid caustic potash }
1814: { guide: 154, name: caustic potash solution }
1819: { guide: 154, name: sodium aluminate solution }
1823: { guide: 154, name: solid caustic soda }
1824: { guide: 154, name: caustic soda solution }
1829: { guide: 137, name: sulfur trioxide }
1830: { guide: 137, name: sulfuric acid }
1831: { guide: 137, name: fuming sulfuric acid }
1832: { guide: 137, name: spent sulfuric acid }
1836: { guide: 137, name: thionyl chloride }
1838: { guide: 137, name: titanium tetrachloride }
1840: { guide: 154, name: zinc chloride solution }
1845: { guide: 120, name: dry ice }
1846: { guide: 151, name: carbon tetrachloride }
1863: { guide: 128, name: jet fuel, is: oil }
1866: { guide: 128, name: resin solution }
1888: { guide: 151, name: chloroform }
1897: { guide: 160, name: perchloroethylene }
1903: { guide: 153, name: corrosive disinfectant }
1908: { guide: 154, name: chlorite solution }
1910: { guide: 157, name: quicklime }
1915: { guide: 127, name: cyclohexanone }
1917: { guide: 129P, name: ethyl acrylate }
1918: { guide: 130, name: cumene }
1919: { guide: 129P, name: methyl acrylate }
1935: { guide: 157, name: cyanide solution }
1942: { guide: 140, name: ammonium nitrate }
1950: { guide: 126, name: aerosols }
1951: { guide: 120, name: liquid argon }
1953: { guide: 119, name: toxic flammable gas }
1954: { guide: 115, name: flammable gas }
1955: { guide: 123, name: toxic gas }
1956: { guide: 126, name: compressed gas }
1961: { guide: 115, name: liquid ethane }
1962: { guide: 116P, name: ethylene }
1963: { guide: 120, name: liquid helium }
1965: { guide: 115, name: liquefied hydrocarbon gas }
1966: { guide: 115, name: liquid hydrogen }
1969: { guide: 115, name: isobutane }
1971: { guide: 115, name: compressed natural gas }
1972: { guide: 115, name: liquefied natural gas }
1977: { guide: 120, name: liquid nitrogen }
1978: { guide: 115, name: propane }
1986: { guide: 131, name: toxic alcohols }
1987: { guide: 127, name: alcohols }
1992: { guide: 131, name: toxic flammable liquid }
1993: { guide: 128, name: flammable liquid or fuel oil, is: danger }
1999: { guide: 130, name: liquid tar or asphalt, is: oil }
2014: { guide: 140, name: hydrogen peroxide solution }
2015: { guide: 143, name: concentrated hydrogen peroxide }
2023: { guide: 131P, name: epichlorohydrin }
2029: { guide: 132, name: hydrazine }
2031: { guide: 157, name: nitric acid }
2032: { guide: 157, name: red fuming nitric acid }
2037: { guide: 115, name: gas cartridges }
2048: { guide: 130P, name: dicyclopentadiene }
2054: { guide: 132, name: morpholine }
2055: { guide: 128P, name: styrene }
2056: { guide: 127, name: tetrahydrofuran }
2067: { guide: 140, name: ammonium nitrate fertilizer }
2073: { guide: 125, name: strong ammonia solution }
2074: { guide: 153P, name: acrylamide }
2076: { guide: 153, name: cresol }
2078: { guide: 156, name: toluene diisocyanate }
2079: { guide: 154, name: diethylenetriamine }
2186: { guide: 125, name: liquid hydrogen chloride }
2187: { guide: 120, name: liquid carbon dioxide }
2188: { guide: 119, name: arsine }
2191: { guide: 123, name: sulfuryl fluoride }
2199: { guide: 119, name: phosphine }
2201: { guide: 122, name: liquid nitrous oxide }
2203: { guide: 116, name: silane }
2206: { guide: 156, name: toxic isocyanates }
2209: { guide: 153, name: formalin }
2211: { guide: 171, name: expandable polymer beads }
2212: { guide: 171, name: amphibole asbestos }
2214: { guide: 156, name: phthalic anhydride }
2215: { guide: 156, name: maleic anhydride }
2218: { guide: 132P, name: acrylic acid }
2257: { guide: 138, name: potassium }
2265: { guide: 129, name: dimethylformamide }
2304: { guide: 133, name: molten naphthalene }
2312: { guide: 153, name: molten phenol }
2315: { guide: 171, name: PCBs }
2348: { guide: 129P, name: butyl acrylate }
2370: { guide: 128, name: hexene }
2398: { guide: 127, name: MTBE }
2426: { guide: 140, name: hot ammonium nitrate solution }
2428: { guide: 140, name: sodium chlorate solution }
2448: { guide: 133, name: molten sulfur }
2465: { guide: 140, name: dichloroisocyanuric acid }
2468: { guide: 140, name: trichloroisocyanuric acid }
2480: { guide: 155P, name: methyl isocyanate }
2491: { guide: 153, name: ethanolamine }
2531: { guide: 153P, name: methacrylic acid }
2581: { guide: 154, name: aluminum chloride solution }
2582: { guide: 154, name: ferric chloride solution }
2586: { guide: 153, name: sulfonic acids }
2588: { guide: 151, name: solid pesticide }
2590: { guide: 171, name: chrysotile asbestos }
2672: { guide: 154, name: ammonia solution }
2683: { guide: 132, name: ammonium sulfide solution }
2693: { guide: 154, name: bisulfite solution }
2735: { guide: 153, name: corrosive amines }
2757: { guide: 151, name: carbamate pesticide }
2783: { guide: 152, name: organophosphorus pesticide }
2789: { guide: 132, name: glacial acetic acid }
2790: { guide: 153, name: acetic acid solution }
2794: { guide: 154, name: acid batteries }
2795: { guide: 154, name: alkali batteries }
2796: { guide: 157, name: battery acid }
2797: { guide: 154, name: alkaline battery fluid }
2800: { guide: 154, name: sealed batteries }
2809: { guide: 172, name: mercury }
2810: { guide: 153, name: toxic organic liquid }
2811: { guide: 154, name: toxic organic solid }
2814: { guide: 158, name: infectious substance }
2821: { guide: 153, name: phenol solution }
2831: { guide: 160, name: trichloroethane }
2857: { guide: 126, name: refrigerating machines }
2880: { guide: 140, name: hydrated calcium hypochlorite }
2900: { guide: 158, name: animal infectious substance }
2902: { guide: 151, name: liquid pesticide }
2908: { guide: 161, name: empty radioactive packaging }
2910: { guide: 161, name: limited radioactive material }
2911: { guide: 161, name: radioactive instruments }
2912: { guide: 162, name: low-activity radioactive material }
2915: { guide: 163, name: radioactive Type A package }
2916: { guide: 163, name: radioactive Type B package }
2920: { guide: 132, name: flammable corrosive liquid }
2922: { guide: 154, name: toxic corrosive liquid }
2924: { guide: 132, name: corrosive flammable liquid }
2967: { guide: 154, name: sulfamic acid }
2978: { guide: 166, name: uranium hexafluoride }
2984: { guide: 140, name: weak hydrogen peroxide }
3018: { guide: 152, name: liquid organophosphorus pesticide }
3065: { guide: 127, name: alcoholic beverages }
3066: { guide: 153, name: corrosive paint }
3077: { guide: 171, name: environmentally hazardous solid }
3082: { guide: 171, name: environmentally hazardous liquid, is: danger }
3090: { guide: 138, name: lithium metal batteries }
3091: { guide: 138, name: lithium metal batteries in equipment }
3109: { guide: 145, name: liquid organic peroxide }
3139: { guide: 140, name: oxidizing liquid }
3149: { guide: 140, name: peracetic acid mixture }
3159: { guide: 126, name: refrigerant R-134a }
3161: { guide: 115, name: flammable liquefied gas }
3163: { guide: 126, name: liquefied gas }
3170: { guide: 138, name: aluminum dross }
3175: { guide: 133, name: solids with flammable liquid }
3256: { guide: 128, name: hot flammable liquid, is: danger }
3257: { guide: 171, name: hot liquid such as asphalt, is: danger }
3258: { guide: 171, name: hot solid }
3260: { guide: 154, name: acidic inorganic solid }
3262: { guide: 154, name: basic inorganic solid }
3264: { guide: 154, name: acidic inorganic liquid }
3265: { guide: 153, name: acidic organic liquid }
3266: { guide: 154, name: basic inorganic liquid }
3267: { guide: 153, name: basic organic liquid }
3268: { guide: 171, name: air bag inflators }
3271: { guide: 127, name: ethers }
3272: { guide: 127, name: esters }
3287: { guide: 151, name: toxic inorganic liquid }
3288: { guide: 151, name: toxic inorganic solid }
3291: { guide: 158, name: medical waste }
3295: { guide: 128, name: liquid hydrocarbons, is: oil }
3318: { guide: 125, name: concentrated ammonia solution }
3321: { guide: 162, name: radioactive material LSA-II }
3332: { guide: 164, name: sealed radioactive source }
3373: { guide: 158, name: biological specimens }
3375: { guide: 140, name: ammonium nitrate emulsion }
3432: { guide: 171, name: solid PCBs }
3475: { guide: 127, name: ethanol and gasoline blend, is: oil }
3480: { guide: 147, name: lithium-ion batteries }
3481: { guide: 147, name: lithium-ion batteries in equipment }
3494: { guide: 131, name: sour crude oil, is: oil }
