<BiblicalTermsList><Term Id="νῆσος"><Gloss>island</Gloss></Term></BiblicalTermsList>
